/* The lines of the title that the player can change: a game's settings and, for a match, who plays.
 */
#ifndef PROSPECTOR_UI_SCREENS_TITLE_CHOICES_H
#define PROSPECTOR_UI_SCREENS_TITLE_CHOICES_H

#include "prefs/preferences.h"

typedef struct {
    int setting;        /* an index of the game's, or -1 */
    PreferenceId which; /* if it is not a setting */
} Choice;

enum { MAX_CHOICES = MAX_SETTINGS + 2 };

/* Returns how many there are. */
int title_choices(const Game *game, Choice choices[static MAX_CHOICES]);
const char *choice_name(const Game *game, Choice choice);
void choice_spell(const Preferences *preferences, const Game *game, Choice choice, Text *out);
void choice_step(Preferences *preferences, const Game *game, Choice choice, int by);

#endif
