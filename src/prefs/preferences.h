/* The player's preferences: a value for each row of the table of preferences, the key bindings,
 * and values for the games' own settings. They come from the settings file and the options. */
#ifndef PROSPECTOR_PREFS_PREFERENCES_H
#define PROSPECTOR_PREFS_PREFERENCES_H

#include "prefs/keymap.h"
#include "prefs/preference_table.h"
#include "present/bell.h"
#include "replay/meta.h"

enum { PREFERENCE_TEXT_SIZE = 128 };

/* A value for a game's setting. It means nothing until a game is chosen. */
typedef struct {
    char *name, *value;
    const Game *only; /* or NULL for any game that has the setting */
    bool is_option;   /* a value that the game refuses is then an error, instead of being skipped */
} SettingOverride;

struct Preferences {
    int values[PREFERENCES];
    char texts[PREFERENCES][PREFERENCE_TEXT_SIZE]; /* of the rows that take text */
    bool is_chosen[PREFERENCES];                   /* the value is no longer just the default */
    Keymap keymap;
    SettingOverride *overrides;
    size_t override_count;
};

void preferences_init(Preferences *preferences);
void preferences_free(Preferences *preferences);
/* Sets a preference or a game's setting from text, as typed in the settings file or an option. */
bool preferences_set(Preferences *preferences, const char *name, const char *value, bool is_option,
                     Problem *problem);
/* Sets one game's setting, as chosen in a menu. The value is not checked. */
void preferences_override(Preferences *preferences, const Game *only, const char *name,
                          const char *value);
/* Works out a game's settings. Fails if the game refuses an option, but the settings are usable
 * even then. */
bool preferences_resolve(const Preferences *preferences, const Game *game, Settings *settings,
                         Problem *problem);

/* Moves `by` places through the values that a menu offers. The ends wrap round. */
void preferences_step(Preferences *preferences, PreferenceId which, int by);
/* Adds the value as it is written in the settings file. */
void preferences_spell(const Preferences *preferences, PreferenceId which, Text *out);
/* Adds the values that a preference takes, as in "off|events|all". */
void preference_list_values(PreferenceId which, Text *out);
/* Returns the key bindings for a game, with its original keys if the player prefers them. */
Keymap preferred_keymap(const Preferences *preferences, const Game *game);

/* Gives the menu's first choice to each of the game's settings that the player has not set. */
void preferences_take_title_defaults(Preferences *preferences, const Game *game);
/* Returns a bit for each Aid that the player has turned off. */
unsigned preferred_aids_off(const Preferences *preferences);

#endif
