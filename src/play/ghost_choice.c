/* Finding an attempt at the stage in hand. */
#include "play/ghost_choice.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define OWN_NAME "your best"

bool rivals_from_file(Rivals *rivals, int fd, const char *name, const ProgressCallback *on_progress,
                      Problem *problem)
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

bool rivals_from_best(Rivals *rivals, const Locker *locker, const Best *best, Problem *problem)
{
    Path path = recording_path(locker->records.text, best->proof.replay);
    int fd = open(path.text, O_RDONLY);
    bool read = fd < 0 ? problem_set(problem, "%s: %s", path.text, strerror(errno))
                       : rivals_from_file(rivals, fd, path.text, locker->on_progress, problem);
    rivals->name = OWN_NAME;
    return read;
}

static Attempt *attempt_at(const Rivals *rivals, const Settings *stage)
{
    for (size_t i = 0; i < rivals->replay.count; i++)
        if (settings_equal(&rivals->replay.attempts[i].settings, stage))
            return &rivals->replay.attempts[i];
    return NULL;
}

void rivals_learn(Rivals *rivals, const Attempt *attempt)
{
    Attempt *known = attempt_at(rivals, &attempt->settings);
    if (!attempt->report.cleared || (known && known->report.frames <= attempt->report.frames))
        return;
    rivals_free(rivals); /* only the last stage can be played again */
    excerpt_add(&rivals->replay, attempt);
    rivals->name = OWN_NAME;
}

bool rivals_field(const Rivals *rivals, Session *session)
{
    const Settings *stage = &session->book.tracker.now.settings;
    Attempt bot = {0};
    const Attempt *attempt = attempt_at(rivals, stage);
    if (rivals->bot && attempt_by_bot(&bot, stage, session->locker->on_progress) &&
        bot.inputs.length > 0)
        attempt = &bot;
    bool found = attempt;
    presenter_race(&session->presenter, attempt, attempt == &bot ? "the bot" : rivals->name,
                   session->run.state);
    attempt_free(&bot);
    return found;
}

void rivals_free(Rivals *rivals)
{
    excerpt_free(&rivals->replay);
    *rivals = (Rivals){0};
}
