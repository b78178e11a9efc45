/* An Attempt is the play on one stage, from its start until it is cleared, lost or given up. It
 * holds the settings that begin with that stage and the controls from there, so it can be replayed
 * as a game of its own. Records, ghosts and retries of a stage all use attempts. */
#ifndef PROSPECTOR_REPLAY_ATTEMPT_H
#define PROSPECTOR_REPLAY_ATTEMPT_H

#include "base/progress.h"
#include "games/stages.h"
#include "replay/control_history.h"
#include "replay/meta.h"

typedef struct {
    Settings settings;
    ControlHistory inputs;
    StageReport report; /* its score is the stage's own */
} Attempt;

/* `to` must be zeroed or in use. */
void attempt_copy(Attempt *to, const Attempt *from);
void attempt_free(Attempt *attempt);
/* Fills a zeroed Attempt with the bot's play, which may fail to clear the stage. Returns false if
 * `on_progress` stopped it. */
bool attempt_by_bot(Attempt *attempt, const Settings *stage, const ProgressCallback *on_progress);

#endif
