/* What the player prefers. One table says what there is to prefer: the options, the settings file
 * and the settings screen all read it. */
#ifndef PROSPECTOR_PREFS_PREFERENCES_H
#define PROSPECTOR_PREFS_PREFERENCES_H

#include "prefs/keymap.h"
#include "present/bell.h"
#include "replay/meta.h"

enum { MAX_HUMANS = 2, BOTS_LIST_SIZE = 80 };

typedef enum {
    PREFER_KEYS,
    PREFER_KEY_SET,
    PREFER_SPEED,
    PREFER_LAG,
    PREFER_SOUND,
    PREFER_SPEAKER,
    PREFER_VOLUME,
    PREFER_GRAPHICS,
    PREFER_GLYPHS,
    PREFER_COLOURS,
    PREFER_PALETTE,
    PREFER_CALM,
    PREFER_HUMANS,
    PREFER_BOTS,
    PREFER_CHART, /* these three in the order of Aid */
    PREFER_HOMING,
    PREFER_HEARING,
    PREFER_KEEP,
    PREFER_PAUSE_AFTER,
    PREFERENCES,
} PreferenceId;

typedef enum { KEYS_AUTO, KEYS_HOLD, KEYS_LATCH, KEYS_STEP } KeyMode;
typedef enum { KEY_SET_ARROWS, KEY_SET_ORIGINAL } KeySet;
typedef enum { GLYPHS_AUTO, GLYPHS_UTF8, GLYPHS_ASCII } GlyphChoice;
enum { AUTOMATIC = -1, TRUE_COLOURS = 1 << 24 };

/* What a preference bears on, and so which commands take it as an option. */
enum { FOR_LOOK = 1, FOR_KEYS = 2, FOR_BOTS = 4 };

typedef struct {
    const char *word;
    int value; /* a later word with the same value is another spelling */
} Spelling;

typedef struct {
    const char *name, *help;
    const char *other_name;    /* optional */
    const Spelling *spellings; /* optional; ends with a NULL word */
    int least, most, step;     /* if `most` is not 0, it takes these numbers */
    const char *unit;          /* optional; it may follow a number */
    int initial;
    unsigned bears_on; /* 0 if it is only for the file */
    bool on_screen;    /* the settings screen has it */
} Preference;

extern const Preference preference_table[PREFERENCES];

/* A value for a game's setting. It means nothing until a game is chosen. */
typedef struct {
    char *name, *value;
    const Game *only; /* or NULL for any game that has the setting */
    bool is_option;   /* so a game that cannot take it is an error, not passed over */
} SettingOverride;

typedef struct {
    int values[PREFERENCES];
    char bots[BOTS_LIST_SIZE]; /* PREFER_BOTS may be a list */
    Keymap keymap;
    SettingOverride *overrides;
    size_t override_count;
} Preferences;

void preferences_init(Preferences *preferences);
void preferences_free(Preferences *preferences);
/* The preference with this name, or -1. */
int preference_find(const char *name);
/* A preference or a game's setting, from the settings file or an option. */
bool preferences_set(Preferences *preferences, const char *name, const char *value, bool is_option,
                     Problem *problem);
void preferences_override(Preferences *preferences, const Game *only, const char *name,
                          const char *value);
/* The settings for the game that has been chosen. They are usable even if this fails. */
bool preferences_resolve(const Preferences *preferences, const Game *game, Settings *settings,
                         Problem *problem);

/* Goes to the next or the last value, and round again. */
void preferences_step(Preferences *preferences, PreferenceId which, int by);
void preferences_spell(const Preferences *preferences, PreferenceId which, Text *out);
/* The values that it takes, as in "off|events|all". */
void preference_list_values(PreferenceId which, Text *out);
/* The keys in force for a game. */
Keymap preferred_keymap(const Preferences *preferences, const Game *game);

/* Wishes for what the title offers, where nothing else has been asked for. */
void preferences_take_title_defaults(Preferences *preferences, const Game *game);
unsigned preferred_aids_off(const Preferences *preferences);

#endif
