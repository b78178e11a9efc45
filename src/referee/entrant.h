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
    /* The pipes to the program's standard input, and from its standard output. */
    int to, from;
    Text unsent;
    char answer[LONGEST_ANSWER + 1];
    size_t length;
    bool owes_answer, is_late;
    Nanos asked_at;
    Held held; /* The controls for the present frame. */
    uint64_t late_frames;
    const char *forfeit; /* Why the entrant has forfeited, or NULL. */
} Entrant;

/* Checks that the command can be split into words as a shell would. No shell is ever run. */
bool entrant_check(const char *command, Problem *problem);
void entrant_start(Entrant *entrant, const char *command);
void entrant_stop(Entrant *entrant);

/* Sends the question, unless the entrant has still to answer an earlier one. */
void entrant_ask(Entrant *entrant, const Text *question);
/* Waits until all have answered, or until the deadline. One that has not answered holds no
 * controls. */
void entrants_wait(Entrant *entrants, int count, Nanos deadline);

#endif
