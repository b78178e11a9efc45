/* The name that the player goes by in high scores and matches. */
#ifndef PROSPECTOR_PREFS_PLAYER_NAME_H
#define PROSPECTOR_PREFS_PLAYER_NAME_H

#include "prefs/preferences.h"

/* Returns the `name` setting; or else $USER, if that is a valid name; or else "player". The result
 * always satisfies is_player_name. */
const char *preferred_name(const Preferences *preferences);

#endif
