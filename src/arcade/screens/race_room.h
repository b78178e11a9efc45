/* The room of one race. It shows the runners who are waiting, and afterwards their places. */
#ifndef PROSPECTOR_ARCADE_SCREENS_RACE_ROOM_H
#define PROSPECTOR_ARCADE_SCREENS_RACE_ROOM_H
#include "arcade/db/race.h"
#include "games/game_info.h"
#include "ui/app.h"

/* Returns the game that is raced, which is the first that has stages. */
const Game *race_game(void);
/* The one setting that runners may change, which is the first in the game's menu, and its value. */
const MenuSetting *race_setting(const Game *game);
Phrase race_setting_value(const Race *race);

/* Opens a new race. `challenged` is the member who is asked to come, or NULL. */
void race_room_open(App *app, const char *challenged);
/* Joins a race, or says why not. If there is no such race, it is opened with the setting that
 * `earlier` has, or with the player's own if that is NULL. */
void race_room_join(App *app, uint64_t id, const Settings *earlier);
/* Watches a race that has begun, and then shows its places. */
void race_room_watch(App *app, const Race *race);

#endif
