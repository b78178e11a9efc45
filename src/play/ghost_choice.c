/* Finding an attempt at the stage in hand. */
#include "play/ghost_choice.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define OWN_NAME "your best"

bool ghost_choice_from_file(GhostChoice *rivals, int fd, const char *name,
                            const ProgressCallback *on_progress, Problem *problem)
{
    Script *script = script_create(name, NULL);
    script->on_progress = on_progress;
    bool read = excerpt_attempts(script, fd, &rivals->replay);
    *problem = script->problem;
    rivals->name = "the ghost";
    script_destroy(script);
    close(fd);
    return read &&
           (rivals->replay.count > 0 || problem_set(problem, "%s: nothing is played in it", name));
}

bool ghost_choice_from_best(GhostChoice *rivals, const PlayerStore *store, const Best *best,
                            Problem *problem)
{
    Path path = recording_path(store->records.text, best->source.replay);
    int fd = open(path.text, O_RDONLY);
    bool read = fd < 0 ? problem_set(problem, "%s: %s", path.text, strerror(errno))
                       : ghost_choice_from_file(rivals, fd, path.text, store->on_progress, problem);
    rivals->name = OWN_NAME;
    return read;
}

static Attempt *attempt_at(const GhostChoice *rivals, const Settings *stage)
{
    for (size_t i = 0; i < rivals->replay.count; i++)
        if (settings_equal(&rivals->replay.attempts[i].settings, stage))
            return &rivals->replay.attempts[i];
    return NULL;
}

void ghost_choice_learn(GhostChoice *rivals, const Attempt *attempt)
{
    Attempt *known = attempt_at(rivals, &attempt->settings);
    if (!attempt->report.cleared || (known && known->report.frames <= attempt->report.frames))
        return;
    ghost_choice_free(rivals); /* only the last stage can be played again */
    excerpt_add(&rivals->replay, attempt);
    rivals->name = OWN_NAME;
}

bool ghost_choice_apply(const GhostChoice *rivals, Session *session)
{
    const Settings *stage = &session->record_keeper.tracker.now.settings;
    Attempt bot = {0};
    const Attempt *attempt = attempt_at(rivals, stage);
    if (rivals->bot && attempt_by_bot(&bot, stage, session->context->store.on_progress) &&
        bot.inputs.length > 0)
        attempt = &bot;
    bool found = attempt;
    presenter_race(&session->presenter, attempt, attempt == &bot ? "the bot" : rivals->name,
                   session->run.state);
    attempt_free(&bot);
    return found;
}

void ghost_choice_free(GhostChoice *rivals)
{
    excerpt_free(&rivals->replay);
    *rivals = (GhostChoice){0};
}
