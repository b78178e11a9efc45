/* A drawn map that is not the campaign's has its own best time and ghost, apart from the records of
 * ranked games. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_OWN_MAP_H
#define PROSPECTOR_UI_SCREENS_PLAY_OWN_MAP_H

#include "play/session.h"
#include "replay/extract.h"

typedef struct {
    AttemptList best; /* as it stood when the stage began; empty if there was none */
    uint64_t par;     /* the time in the map's file, if it was set on just this stage; or 0 */
    bool counts;      /* this try may become the best */
} OwnMap;

bool is_own_map(const Session *session);

/* Call this as any stage begins. `speed` is the one that it will be played at. */
void own_map_begin_stage(OwnMap *map, const Session *session, int speed);
/* Call this when the stage has ended by its rules. */
void own_map_end_stage(const OwnMap *map, Session *session);
void own_map_free(OwnMap *map);

/* These return 0 if there is none. The time to beat is the best, or the file's if that is quicker.
 */
uint64_t own_map_best_frames(const OwnMap *map);
uint64_t own_map_time_to_beat(const OwnMap *map);

#endif
