/* Runs a script only until it has given what is wanted. */
#include "replay/extract.h"

#include "base/memory.h"
#include "replay/run.h"

#include <stdlib.h>

typedef struct {
    AttemptList *list;
    AttemptTracker tracker;
} Reading;

static bool read_all(Script *script, int fd)
{
    if (fd < 0 || script_read(script, fd))
        script_finish(script);
    return script->status == STATUS_OK;
}

static bool take_settings(Script *script)
{
    *(Settings *)script->context = script->run.settings;
    return script_abort(script, STATUS_OK);
}

bool extract_settings(Script *script, int fd, Settings *settings)
{
    script->context = settings;
    script->hooks.approve = take_settings;
    return read_all(script, fd);
}

void attempt_list_add(AttemptList *list, const Attempt *attempt)
{
    list->attempts = grow_array(list->attempts, list->count, sizeof(Attempt));
    list->attempts[list->count] = (Attempt){0};
    attempt_copy(&list->attempts[list->count++], attempt);
}

const Attempt *attempt_list_find(const AttemptList *list, const Settings *stage)
{
    for (size_t i = 0; i < list->count; i++)
        if (settings_equal(&list->attempts[i].settings, stage))
            return &list->attempts[i];
    return NULL;
}

static void take_attempt(void *context, const Attempt *attempt)
{
    attempt_list_add(context, attempt);
}

static bool begin(Script *script)
{
    Reading *reading = script->context;
    Run *run = &script->run;
    if (!run->game->stages) {
        problem_set(&script->problem, "%s: a game of %s cannot be raced", script->name,
                    run->game->name);
        return script_abort(script, STATUS_REFUSED);
    }
    reading->list->settings = run->settings;
    run_track(run, &reading->tracker);
    return true;
}

static bool goes_on(Script *script, Controls controls)
{
    (void)controls;
    return ((Reading *)script->context)->list->count < MOST_ATTEMPTS ||
           script_abort(script, STATUS_OK);
}

static bool finish(Script *script)
{
    tracker_cut(&((Reading *)script->context)->tracker, script->run.state, NULL);
    return script_abort(script, STATUS_OK);
}

bool extract_attempts(Script *script, int fd, AttemptList *list)
{
    Reading reading = {list, {.ended = take_attempt, .context = list}};
    script->context = &reading;
    script->hooks = (ScriptHooks){.begin = begin, .frame = goes_on, .finish = finish};
    bool read = read_all(script, fd);
    script->context = script->run.tracker = NULL;
    tracker_free(&reading.tracker);
    return read;
}

void attempt_list_free(AttemptList *list)
{
    for (size_t i = 0; i < list->count; i++)
        attempt_free(&list->attempts[i]);
    free(list->attempts);
    *list = (AttemptList){0};
}

void attempt_write(const Attempt *attempt, const Meta *meta, Text *out)
{
    Run run = {.settings = attempt->settings, .meta = *meta};
    Recorder recorder = {.out = *out};
    run_begin(&run);
    run_record(&run, &recorder, true);
    for (uint64_t frame = 1; frame <= attempt->inputs.length; frame++)
        run_repeat_frame(&run, control_history_controls(&attempt->inputs, frame));
    while (run_outcome(&run, 0).interlude && run_outcome(&run, 0).score < attempt->report.score &&
           run_repeat_frame(&run, 0))
        continue;
    run_end(&run);
    run_free(&run);
    *out = recorder.out;
}
