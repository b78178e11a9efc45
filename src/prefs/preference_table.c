/* Builds the table of preferences from its rows, and looks things up in it. */
#include "prefs/preference_table.h"

#include "base/words.h"
#include "net/protocol.h"
#include "prefs/player_name.h"
#include "present/bell.h"
#include "replay/run.h"

/* The number that is kept is the skill of the first bot in the list. */
static bool parse_bots(const char *text, int *value, Problem *problem)
{
    Skill skills[MAX_SEATS];
    if (skills_parse(text, skills, problem) == 0)
        return false;
    *value = (int)skills[0];
    return true;
}

/* An empty name means that the player has not chosen one. */
static bool parse_name(const char *text, int *value, Problem *problem)
{
    *value = 0;
    if (*text && !is_player_name(text))
        return problem_set(problem, "name takes 1 to %d letters, digits, '-', '_' or '.'",
                           NAME_SIZE - 1);
    return true;
}

/* clang-format off */
#define WORDS(...) .words = (const PreferenceWord[]){__VA_ARGS__, {0}}
/* Another spelling of a value. It is read, but never written. */
#define ALSO(word, value) {word, value, NULL, NULL}
#define OFF_ON(when_off, when_on) WORDS({"off", false, "Off", when_off}, {"on", true, "On", when_on})
/* clang-format on */

const Preference preference_table[PREFERENCES] = {
#define PREFERENCE(id, ...) [id] = {__VA_ARGS__},
#include "prefs/preference_rows.h"
#undef PREFERENCE
};

const char *const preference_group_labels[PREFERENCE_GROUPS] = {
    [GROUP_CONTROLS] = "Controls", [GROUP_DISPLAY] = "Display", [GROUP_SOUND] = "Sound",
    [GROUP_ASSISTS] = "Assists",   [GROUP_PLAYER] = "Player",
};

int preference_find(const char *name)
{
    for (int which = 0; which < PREFERENCES; which++) {
        const Preference *preference = &preference_table[which];
        const char *const names[] = {preference->name, preference->other_name, NULL};
        if (word_index_loosely(name, names) >= 0)
            return which;
    }
    return -1;
}

const PreferenceWord *preference_word(PreferenceId which, int value)
{
    for (const PreferenceWord *word = preference_table[which].words; word && word->word; word++)
        if (word->value == value && word->label)
            return word;
    return NULL;
}
