/* One race, as a folder that its runners share. There is no server: each plays an ordinary game,
 * links its recording here for the others to follow, and says how far they have got. */
#ifndef ARCADE_HEAT_H
#define ARCADE_HEAT_H
#include "arcade/host.h"
#include "replay/run.h"

enum { FEWEST_RUNNERS = 2, NO_LANE = -1 };

typedef enum { FATE_DIGGING, FATE_HOME, FATE_LOST, FATE_LEFT } Fate;

typedef struct {
    char name[NAME_SIZE]; /* empty if the lane is */
    Fate fate;
    uint64_t found;
    uint64_t ms; /* from the start to their last find or their finish, pauses included */
} Runner;

typedef struct {
    uint64_t id;
    Path folder;
    int lane, fd; /* the viewer's own, or NO_LANE */
    Settings settings;
    Nanos starts_at; /* 0 while runners are gathering */
    Runner runners[MAX_SEATS];
} Heat;

/* The races that have anybody in them, and for free(). The others are cleared away. */
Heat *heats_read(size_t *count);
/* Takes a lane. If there is no such race it is opened, with these settings. */
bool heat_join(Heat *heat, uint64_t id, const Settings *settings, const char *name,
               Problem *problem);
void heat_leave(Heat *heat);
/* Reads it afresh. */
void heat_refresh(Heat *heat);
/* These do nothing once it has been started, nor does the second with too few runners. */
void heat_change_settings(Heat *heat, const Settings *settings);
void heat_start(Heat *heat, Nanos at);

Path heat_recording(const Heat *heat, int lane);
void heat_report(Heat *heat, Fate fate, uint64_t found, uint64_t ms);

int heat_count(const Heat *heat);
/* Whether anybody has yet to finish. */
bool heat_is_on(const Heat *heat);
/* Lists the lanes in use from first place to last, and returns how many. */
int heat_order(const Heat *heat, int lanes[static MAX_SEATS]);
/* From 1. Runners who are level share a place. */
int heat_place(const Heat *heat, int lane);
/* The character that marks a runner's ghost. */
char heat_badge(const Heat *heat, int lane);

#endif
