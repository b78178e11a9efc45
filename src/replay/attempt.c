/* Copies attempts, and has the bot make one. */
#include "replay/attempt.h"

#include <stdlib.h>

/* These limits are several times what the hardest generated mine takes. They are needed because a
 * hand-drawn mine may have no solution. */
enum { MOST_THINK_CALLS = 6000, MOST_FRAMES = 30000 };

void attempt_copy(Attempt *to, const Attempt *from)
{
    control_history_free(&to->inputs);
    *to = *from;
    to->inputs = control_history_copy(&from->inputs);
}

void attempt_free(Attempt *attempt)
{
    control_history_free(&attempt->inputs);
    *attempt = (Attempt){0};
}

bool attempt_by_bot(Attempt *attempt, const Settings *stage, const ProgressCallback *on_progress)
{
    const Game *game = stage->game;
    void *state = game->create(stage), *bot = game->bot->create(state, 0, SKILL_HARD);
    bool going = true, ready = !game->bot->think;
    for (uint64_t calls = 0; going && !ready && calls < MOST_THINK_CALLS; calls++) {
        ready = game->bot->think(bot, state);
        going = progress_report(on_progress, calls, 0);
    }
    attempt->settings = *stage;
    while (going && ready && !game->outcome(state, 0).interlude &&
           attempt->inputs.length < MOST_FRAMES) {
        Controls controls = game->bot->act(bot, state);
        game->step(state, controls);
        control_history_add(&attempt->inputs, controls);
    }
    attempt->report = game->stages->report(state);
    game->bot->destroy(bot);
    free(state);
    return going;
}
