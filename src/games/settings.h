/* A game's settings, which with the controls decide everything that happens in it. Replays,
 * command-line options and the games' menus all use each game's table of settings. */
#ifndef PROSPECTOR_GAMES_SETTINGS_H
#define PROSPECTOR_GAMES_SETTINGS_H

#include "games/text_map.h"

typedef struct Game Game;
typedef struct Settings Settings;

/* Every game has the format and the seed. Its own settings follow them. */
enum { SETTING_FORMAT, SETTING_SEED, FIRST_OWN_SETTING, MAX_SETTINGS = 16, MAX_PLACES = 1600 };

typedef enum {
    KIND_NUMBER, /* from least to most */
    KIND_WORD,   /* one of words */
    KIND_SIZE,   /* WxH, packed by SIZE_VALUE */
    KIND_ROWS,   /* any number of lines, or one text with '/' between them */
    KIND_PLACES, /* any number of `WORD COLUMN ROW` */
} SettingKind;

#define SIZE_VALUE(width, height) ((uint64_t)(width) << 16 | (height))
#define WIDTH_OF(value) ((int)((value) >> 16))
#define HEIGHT_OF(value) ((int)((value)&0xffff))

/* One value of a KIND_PLACES setting. `word` is an index into the setting's words. */
typedef struct {
    uint8_t word, column, row;
} PlacedItem;

/* Describes one setting: its name, and the values that it may take. */
typedef struct {
    const char *name;
    const char *help;
    SettingKind kind;
    uint64_t least, most, initial;
    const char *const *words;
    bool (*may_place)(const Settings *settings, PlacedItem place, Problem *problem);
    /* Optional. file_option names a command-line option that takes a file, and import turns that
     * file into the values of this setting and of the game's size. */
    const char *file_option;
    bool (*import)(const Text *file, Text *value, Text *size, Problem *problem);
    bool optional;             /* has no value unless given */
    bool practice;             /* changing it keeps the game out of the high scores */
    const char *title_default; /* optional: the first choice in the game's menu */
    int title_default_unless;  /* a setting that cancels that choice when given, or 0 */
    bool in_files_only;        /* the command line has no option for it */
} Setting;

/* The values of all of one game's settings. */
struct Settings {
    const Game *game;
    uint64_t values[MAX_SETTINGS];
    bool given[MAX_SETTINGS];
    int place_count;
    PlacedItem places[MAX_PLACES];
    TextMap text_map;
    const char *rows; /* the text of a KIND_ROWS setting, or NULL; not owned */
};

/* Returns NULL if the index is past the game's last setting. */
const Setting *setting_at(const Game *game, int index);
/* Returns the index of the setting with this name, or -1. */
int setting_find(const Game *game, const char *name);

void settings_init(Settings *settings, const Game *game);
void settings_put(Settings *settings, int index, uint64_t value);

/* Parses a typed value into a number. A placement is packed into one, for settings_add_place. */
bool setting_parse(const Game *game, int index, const char *text, uint64_t *value,
                   Problem *problem);
bool settings_add_place(Settings *settings, int index, uint64_t value, Problem *problem);
uint64_t settings_place_value(const Settings *settings, int place);
void setting_format(const Setting *setting, uint64_t value, Text *out);

/* Parses and stores a value. It replaces any earlier value, except that placements accumulate. */
bool settings_set(Settings *settings, const char *name, const char *text, Problem *problem);

/* Makes the settings' rows last until the program ends, so that the settings can be copied freely.
 * Each different text is kept once. */
void settings_keep_rows(Settings *settings);

/* Chooses a random seed and the newest format for a new game, unless they were given. */
void settings_choose_unset(Settings *settings);

/* Checks that the settings can be used together. */
bool settings_check(const Settings *settings, Problem *problem);
/* Says whether the settings choose the game's variant (see Game.variant). */
bool is_variant(const Settings *settings);
/* Says whether the settings keep the game out of the high scores. */
bool settings_are_practice(const Settings *settings);
bool settings_equal(const Settings *a, const Settings *b);

/* Writes the settings as the lines that begin a replay. */
void settings_write(const Settings *settings, Text *out);

#endif
