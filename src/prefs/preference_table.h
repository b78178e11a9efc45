/* What a row of the table of preferences holds. The rows are in preference_rows.h. */
#ifndef PROSPECTOR_PREFS_PREFERENCE_TABLE_H
#define PROSPECTOR_PREFS_PREFERENCE_TABLE_H

#include "base/problem.h"

typedef enum {
#define PREFERENCE(id, ...) id,
#include "prefs/preference_rows.h"
#undef PREFERENCE
    PREFERENCES,
} PreferenceId;

typedef enum { KEYS_AUTO, KEYS_HOLD, KEYS_LATCH, KEYS_STEP } KeyMode;
typedef enum { KEY_SET_ARROWS, KEY_SET_ORIGINAL } KeySet;
typedef enum { GLYPHS_AUTO, GLYPHS_UTF8, GLYPHS_ASCII } GlyphChoice;
enum { AUTOMATIC = -1, TRUE_COLOURS = 1 << 24, MAX_HUMANS = 2 };

/* The heading that a preference comes under, on the settings screen and in --help. */
typedef enum {
    GROUP_NOT_ON_SCREEN, /* only for a preference that has no option */
    GROUP_CONTROLS,
    GROUP_DISPLAY,
    GROUP_SOUND,
    GROUP_ASSISTS,
    GROUP_PLAYER,
    PREFERENCE_GROUPS,
} PreferenceGroup;

/* Sets of options. A command offers a preference as an option if it takes all of its sets. */
enum {
    OPTIONS_DISPLAY = 1, /* for commands that draw a game, on the screen or into a file */
    OPTIONS_PLAY = 2,    /* for commands that use the keyboard and the terminal */
    OPTIONS_MATCH = 4,   /* for commands that can start a match */
};

/* A value that is written as a word. Where "on" and "off" are words, "yes", "true", "no" and
 * "false" are read too. */
typedef struct {
    const char *word; /* as typed in an option or the settings file */
    int value;
    const char *label;       /* as shown on screen; NULL if the word is only another spelling */
    const char *explanation; /* one sentence on what the value does; NULL if the label is */
} PreferenceWord;

typedef struct Preferences Preferences;

typedef struct {
    const char *name;       /* of the option, and in the settings file */
    const char *other_name; /* another spelling of the name, or NULL */
    const char *label;      /* as shown on screen */
    const char *help;       /* a phrase that can be understood without the name */
    PreferenceGroup group;
    unsigned option_sets; /* 0 if the preference has no option */
    bool is_ignored_on_arcade;
    int initial;

    /* A preference takes words, numbers or both; or else it takes text. */
    const PreferenceWord *words; /* NULL, or a list that ends with a NULL word */
    int least, most;             /* the numbers that it takes, unless `most` is 0 */
    int step;                    /* between the numbers that the settings screen offers */
    const char *unit;            /* may be typed after a number; may be NULL */
    /* If this is set, the value is kept as text. The function checks the text, and gives the number
     * to keep beside it. The words, if any, are then the texts that a menu offers. */
    bool (*parse_text)(const char *text, int *value, Problem *problem);
    /* A text that has no words is typed on the settings screen, and needs these two. */
    int longest;                                                /* in characters */
    const char *(*text_in_use)(const Preferences *preferences); /* even if none is set */
} Preference;

extern const Preference preference_table[PREFERENCES];
/* The heading of each group. That of GROUP_NOT_ON_SCREEN is NULL. */
extern const char *const preference_group_labels[PREFERENCE_GROUPS];

/* Returns the preference with this name, or -1. */
int preference_find(const char *name);
/* Returns the usual word for a value, with its label, or NULL if the value has no word. */
const PreferenceWord *preference_word(PreferenceId which, int value);

#endif
