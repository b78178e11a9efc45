/* Chooses whose ghost the player races in each stage. */
#ifndef PROSPECTOR_PLAY_GHOST_CHOICE_H
#define PROSPECTOR_PLAY_GHOST_CHOICE_H

#include "play/session.h"
#include "replay/extract.h"

/* A zeroed GhostChoice gives no ghost. */
typedef struct {
    bool races_bot;
    Attempt bot_attempt; /* kept, so that a retry need not wait for the bot again */
    AttemptList replay;
    const char *name; /* what the replay's ghost is called on screen */
} GhostChoice;

/* These fill a zeroed GhostChoice, which must be freed even on failure. ghost_choice_from_file
 * closes `fd`. */
bool ghost_choice_from_file(GhostChoice *choice, int fd, const char *name,
                            const ProgressCallback *on_progress, Problem *problem);
bool ghost_choice_from_best(GhostChoice *choice, const PlayerStore *store, const Records *records,
                            const Best *best, Problem *problem);
/* Keeps the player's own attempt, if it is their quickest at its stage. */
void ghost_choice_learn(GhostChoice *choice, const Attempt *attempt);
/* Sets the session's ghost for its present stage. Returns false if there is none for that stage. */
bool ghost_choice_apply(GhostChoice *choice, Session *session);
void ghost_choice_free(GhostChoice *choice);

#endif
