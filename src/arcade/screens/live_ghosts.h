/* Follows the other runners in a race by reading their recordings as they grow. */
#ifndef PROSPECTOR_ARCADE_SCREENS_LIVE_GHOSTS_H
#define PROSPECTOR_ARCADE_SCREENS_LIVE_GHOSTS_H
#include "arcade/db/race.h"
#include "present/presenter.h"
#include "replay/reader.h"

typedef struct {
    ReplayReader reader;
    bool is_open;
    void *state; /* NULL until their recording has come */
    uint64_t frame;
    Nanos due;
    int frames_over; /* since their stage ended */
} LiveGhost;

typedef struct {
    Race *race;
    LiveGhost lanes[MAX_SEATS];
    Nanos read_at, refreshed_at;
    char standing[48];
    /* For a spectator, `presenter` is given each frame of the lane `watched`. */
    Presenter *presenter;
    int watched;
} LiveGhosts;

/* Reads any new input, and steps each ghost up to `now`. */
void live_ghosts_advance(LiveGhosts *ghosts, Nanos now);
/* Returns the other ghosts and the standing, as seen from one lane. */
LiveRace live_ghosts_seen_from(LiveGhosts *ghosts, int lane);
bool live_ghost_has_finished(const LiveGhost *ghost);
void live_ghosts_free(LiveGhosts *ghosts);

#endif
