/* The settings that, with the controls, fix a game. Replays, options and the title screen all
 * read them from each game's table. */
#ifndef PROSPECTOR_GAMES_SETTINGS_H
#define PROSPECTOR_GAMES_SETTINGS_H

#include "games/text_map.h"

typedef struct Game Game;
typedef struct Settings Settings;

/* Every game has the first two; its own follow. */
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

typedef struct {
    uint8_t word, column, row;
} PlacedItem;

typedef struct {
    const char *label;
    uint64_t value;
} TitleValue;

typedef struct {
    const char *name;
    const char *help;
    SettingKind kind;
    uint64_t least, most, initial;
    const char *const *words;
    bool (*may_place)(const Settings *settings, PlacedItem place, Problem *problem);
    /* Optional: an option whose file is turned into this setting and the game's size. */
    const char *file_option;
    bool (*import)(const Text *file, Text *value, Text *size, Problem *problem);
    bool optional; /* has no value unless given */
    bool practice; /* changing it keeps the game out of the high scores */
    bool on_title;
    const char *title_default;      /* optional; what the title offers unless told otherwise */
    int title_default_unless;       /* a setting that overrules it too, or 0 */
    const TitleValue *title_values; /* optional; all that it offers, ending with a NULL label */
    bool in_files_only;             /* it is no option */
} Setting;

struct Settings {
    const Game *game;
    uint64_t values[MAX_SETTINGS];
    bool given[MAX_SETTINGS];
    int place_count;
    PlacedItem places[MAX_PLACES];
    TextMap text_map;
    const char *rows; /* of a KIND_ROWS setting, or NULL; they last as long as the program */
};

/* NULL past the game's last setting. */
const Setting *setting_at(const Game *game, int index);
int setting_find(const Game *game, const char *name);

void settings_init(Settings *settings, const Game *game);
void settings_put(Settings *settings, int index, uint64_t value);

/* A typed value as a number. A placement is packed into one, and settings_add_place takes it. */
bool setting_parse(const Game *game, int index, const char *text, uint64_t *value,
                   Problem *problem);
bool settings_add_place(Settings *settings, int index, uint64_t value, Problem *problem);
uint64_t settings_place_value(const Settings *settings, int place);
void setting_format(const Setting *setting, uint64_t value, Text *out);

/* Parses and stores a value, which replaces any earlier one or, for a placement, joins them. */
bool settings_set(Settings *settings, const char *name, const char *text, Problem *problem);

/* Settings are copied freely, so each different text is kept once, for good. */
void settings_put_rows(Settings *settings, int index, const char *rows);

/* For a new game: a random seed and the newest format, unless they were given. */
void settings_choose_unset(Settings *settings);

/* Whether the settings make a game when taken together. */
bool settings_check(const Settings *settings, Problem *problem);
bool is_variant(const Settings *settings);
bool settings_are_practice(const Settings *settings);
bool settings_equal(const Settings *a, const Settings *b);

/* As the lines that begin a replay. */
void settings_write(const Settings *settings, Text *out);

#endif
