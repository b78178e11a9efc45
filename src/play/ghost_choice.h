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
} GhostChoice;

/* These fill zeroed GhostChoice, which must be freed even on failure. The first takes `fd` over. */
bool ghost_choice_from_file(GhostChoice *rivals, int fd, const char *name,
                            const ProgressCallback *on_progress, Problem *problem);
bool ghost_choice_from_best(GhostChoice *rivals, const PlayerStore *store, const Records *records,
                            const Best *best, Problem *problem);
/* Keeps the player's own attempt, if it is their quickest at its stage. */
void ghost_choice_learn(GhostChoice *rivals, const Attempt *attempt);
/* Sets the session's ghost for its present stage. False if nobody has played that. */
bool ghost_choice_apply(const GhostChoice *rivals, Session *session);
void ghost_choice_free(GhostChoice *rivals);

#endif
