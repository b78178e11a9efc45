/* Named states that a script can go back to. If the run is being recorded, each also has the text
 * that led to it, so that the line of play that survives can be written at the end. */
#ifndef REPLAY_BRANCHES_H
#define REPLAY_BRANCHES_H

#include "replay/run.h"

enum { MOST_BRANCHES = 10000, MOST_BRANCH_BYTES = 256 << 20, BRANCH_NAME_SIZE = 33 };

typedef struct Branch Branch;
typedef struct Stretch Stretch;

/* A zeroed one has none. */
typedef struct {
    Branch *items; /* in the order of their names */
    size_t count;
    Stretch *behind; /* the recording's text from the first save up to the recorder's own */
} Branches;

bool branches_save(Branches *branches, const char *name, Run *run, Problem *problem);
/* Bots start afresh, as what they remember may now be wrong. */
bool branches_restore(Branches *branches, const char *name, Run *run, Problem *problem);
/* Forgets them all, and gives the recorder back the text that survived. */
void branches_close(Branches *branches, Run *run);

#endif
