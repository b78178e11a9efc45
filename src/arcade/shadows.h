/* The other runners of a race, followed through their recordings as those grow. */
#ifndef ARCADE_SHADOWS_H
#define ARCADE_SHADOWS_H
#include "arcade/heat.h"
#include "present/presenter.h"
#include "replay/reader.h"

typedef struct {
    ReplayReader reader;
    bool is_open;
    void *state; /* NULL until their recording has come */
    uint64_t frame;
    Nanos due;
    int frames_over; /* since their stage ended */
} Shadow;

typedef struct {
    Heat *heat;
    Shadow shadows[MAX_SEATS];
    Nanos read_at, refreshed_at;
    char standing[48];
    /* For a spectator: it is told of this lane's frames. */
    Presenter *presenter;
    int watched;
} Shadows;

/* Reads what has come, and moves each on to now. */
void shadows_advance(Shadows *shadows, Nanos now);
/* The race as it is seen from one lane. */
LiveRace shadows_around(Shadows *shadows, int lane);
bool shadow_has_finished(const Shadow *shadow);
void shadows_free(Shadows *shadows);

/* As "2nd", for 1 to MAX_SEATS. */
const char *ordinal(int place);

#endif
