/* A program that plays a seat over two pipes: a line of JSON to it for a frame, and a line of
 * controls back. Nothing that it does can hold us up for longer than it is allowed. */
#ifndef PROSPECTOR_REFEREE_ENTRANT_H
#define PROSPECTOR_REFEREE_ENTRANT_H

#include "base/clock.h"
#include "base/problem.h"
#include "games/controls.h"

#include <sys/types.h>

enum { LONGEST_ANSWER = 64 };

typedef struct {
    pid_t process;
    int to, from;
    Text unsent;
    char answer[LONGEST_ANSWER + 1];
    size_t length;
    bool owes_answer, is_late;
    Nanos asked_at;
    Held held; /* for the frame in hand */
    uint64_t late_frames;
    const char *forfeit; /* why, or NULL */
} Entrant;

/* The command is cut into words as a shell would, but no shell runs. */
bool entrant_check(const char *command, Problem *problem);
void entrant_start(Entrant *entrant, const char *command);
void entrant_stop(Entrant *entrant);

/* One that still owes the answer to an earlier frame is not told of this one. */
void entrant_ask(Entrant *entrant, const Text *question);
/* Waits until all have answered, or the deadline. Those that have not hold nothing. */
void entrants_wait(Entrant *entrants, int count, Nanos deadline);

#endif
