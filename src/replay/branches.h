/* Named states that a script can go back to. If the run is being recorded, each also has the text
 * that led to it, so that the line of play that survives can be written at the end. */
#ifndef PROSPECTOR_REPLAY_BRANCHES_H
#define PROSPECTOR_REPLAY_BRANCHES_H

#include "replay/run.h"

enum { MOST_BRANCHES = 10000, MOST_BRANCH_BYTES = 256 << 20, BRANCH_NAME_SIZE = 33 };

typedef struct Branch Branch;
typedef struct TextSegment TextSegment;

/* A zeroed Branches is empty. */
typedef struct {
    Branch *items; /* in the order of their names */
    size_t count;
    TextSegment *history; /* the recorded text that comes before the recorder's own */
} Branches;

bool branches_save(Branches *branches, const char *name, Run *run, Problem *problem);
/* Goes back to a saved state. Bots start afresh, as what they remember may be wrong there. */
bool branches_restore(Branches *branches, const char *name, Run *run, Problem *problem);
/* Frees all the branches, and gives the recorder the whole text that led to the present state. */
void branches_close(Branches *branches, Run *run);

#endif
