/* Stops a script for a bad line, a failed check or its owner's wish, and notes the reason. */
#include "replay/script_internal.h"

#include "base/json.h"

#include <inttypes.h>

bool script_abort(Script *script, Status status)
{
    script->status = status;
    script->stopped = true;
    return false;
}

/* Returns false, as the rest of the line is dropped. */
static bool print_error_as_json(Script *script, uint64_t line, const Problem *problem,
                                Status status)
{
    Text *answer = &script->scratch;
    text_cut(answer, 0);
    json_open(answer, '{');
    json_string_field(answer, "error", problem->text);
    json_number_field(answer, "line", (int64_t)line);
    text_add_string(answer, "}\n");
    script->status = status > script->status ? status : script->status;
    script->hooks.print(script, answer);
    return false;
}

bool script_refuse_at(Script *script, uint64_t line, Problem *problem)
{
    if (script->keeps_going)
        return print_error_as_json(script, script->lines.number, problem, STATUS_REFUSED);
    problem_locate(problem, script->name, line ? line : 1);
    script->problem = *problem;
    return script_abort(script, STATUS_REFUSED);
}

bool script_refuse(Script *script, Problem *problem)
{
    return script_refuse_at(script, script->lines.number, problem);
}

bool script_fail(Script *script, Problem *problem)
{
    if (script->keeps_going)
        return print_error_as_json(script, script->lines.number, problem, STATUS_FAILED);
    if (script->status == STATUS_OK) {
        problem_set(&script->problem, "frame %" PRIu64 ": %s", run_outcome(&script->run, 0).frame,
                    problem->text);
        problem_locate(&script->problem, script->name, script->lines.number);
    }
    script->status = STATUS_FAILED;
    return script->forgiving || script_abort(script, STATUS_FAILED);
}

bool script_call_hook(Script *script, bool (*hook)(Script *))
{
    return !hook || hook(script);
}

bool script_report_progress(Script *script, uint64_t frames_done)
{
    if (progress_report(script->on_progress, frames_done, script->expected_frames))
        return true;
    script->interrupted = true;
    problem_set(&script->problem, "%s: stopped before its end", script->name);
    return script_abort(script, STATUS_FAILED);
}
