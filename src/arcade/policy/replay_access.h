/* Decides which finished games' replays a viewer may have. */
#ifndef PROSPECTOR_ARCADE_POLICY_REPLAY_ACCESS_H
#define PROSPECTOR_ARCADE_POLICY_REPLAY_ACCESS_H
#include "arcade/db/game_records.h"
#include "arcade/policy/spoiler_filter.h"

typedef enum {
    REPLAY_NONE,      /* it was not kept, or it is another player's practice or removed game */
    REPLAY_HIDDEN,    /* until the viewer's own try is over */
    REPLAY_IN_A_RACE, /* it would show the mine to those who are still racing in it */
    REPLAY_OPEN
} ReplayAccess;

/* Finds the game's record, and sets `path` if its replay is open. */
ReplayAccess replay_access_by_id(const SpoilerFilter *filter, const char *id, GameRecord *record,
                                 Path *path);
/* Lists the viewer's own games and the last 50 of other players, the latest first. It leaves out
 * those whose replays are not open. */
GameRecords latest_open_games(const SpoilerFilter *filter);

#endif
