/* One race, stored as a folder that its runners share. There is no server: each runner plays an
 * ordinary game, links its recording here for the others to follow, and reports progress. */
#ifndef PROSPECTOR_ARCADE_DB_RACE_H
#define PROSPECTOR_ARCADE_DB_RACE_H
#include "arcade/config.h"
#include "replay/run.h"

enum { FEWEST_RUNNERS = 2, NO_LANE = -1 };

typedef enum { RUNNER_DIGGING, RUNNER_HOME, RUNNER_LOST, RUNNER_LEFT } RunnerStatus;

typedef struct {
    char name[NAME_SIZE]; /* empty if the lane is free */
    RunnerStatus status;
    uint64_t found;
    uint64_t ms; /* from the start to their last find or their finish, pauses included */
} Runner;

typedef struct {
    uint64_t id;
    Path folder;
    int lane, fd; /* the viewer's lane, or NO_LANE, and its locked file */
    Settings settings;
    Nanos starts_at; /* 0 while runners are gathering */
    Runner runners[MAX_SEATS];
} Race;

/* Returns the races that have runners, and deletes the rest. The caller frees the array. */
Race *races_read(size_t *count);
/* Reads one race, and changes nothing. Returns false if nobody is in it. */
bool race_peek(Race *race, uint64_t id);
/* Takes a lane. If there is no such race it is opened, with these settings. */
bool race_join(Race *race, uint64_t id, const Settings *settings, const char *name,
               Problem *problem);
void race_leave(Race *race);
/* Reads the race's files again. */
void race_refresh(Race *race);
/* Both do nothing once the race has started. race_start also needs FEWEST_RUNNERS. */
void race_change_settings(Race *race, const Settings *settings);
void race_start(Race *race, Nanos at);

Path race_recording(const Race *race, int lane);
void race_report(Race *race, RunnerStatus status, uint64_t found, uint64_t ms);

int race_count(const Race *race);
/* Whether anybody has yet to finish. */
bool race_is_unfinished(const Race *race);
/* Whether the race has begun, and this runner has yet to finish. */
bool race_has_digger(const Race *race, const char *name);
/* Lists the lanes in use from first place to last, and returns how many. */
int race_order(const Race *race, int lanes[static MAX_SEATS]);
/* Returns the lane's place, from 1. Runners who are level share a place. */
int race_place(const Race *race, int lane);
/* The character that marks a runner's ghost. */
char race_badge(const Race *race, int lane);

#endif
