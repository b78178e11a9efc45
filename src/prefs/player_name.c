/* Chooses the player's name. */
#include "prefs/player_name.h"

#include "net/protocol.h"

#include <stdlib.h>

const char *preferred_name(const Preferences *preferences)
{
    const char *user = getenv("USER");
    if (*preferences->texts[PREFER_NAME])
        return preferences->texts[PREFER_NAME];
    return user && is_player_name(user) ? user : "player";
}
