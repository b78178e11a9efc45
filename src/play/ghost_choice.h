/* Whose ghost to race in each stage. */
#ifndef PROSPECTOR_PLAY_GHOST_CHOICE_H
#define PROSPECTOR_PLAY_GHOST_CHOICE_H

#include "play/session.h"
#include "replay/excerpt.h"

/* Zeroed, there is nobody. */
typedef struct {
    bool bot;
    Excerpt replay;
    const char *name; /* for the replay's ghost */
} Rivals;

/* These fill zeroed Rivals, which must be freed even on failure. The first takes `fd` over. */
bool rivals_from_file(Rivals *rivals, int fd, const char *name, const ProgressCallback *on_progress,
                      Problem *problem);
bool rivals_from_best(Rivals *rivals, const Locker *locker, const Best *best, Problem *problem);
/* Keeps the player's own attempt, if it is their quickest at its stage. */
void rivals_learn(Rivals *rivals, const Attempt *attempt);
/* Sets the session's ghost for its present stage. False if nobody has played that. */
bool rivals_field(const Rivals *rivals, Session *session);
void rivals_free(Rivals *rivals);

#endif
