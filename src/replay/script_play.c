/* Carries out the statements that act on a game once it has begun. */
#include "replay/script_internal.h"

#include "base/numbers.h"
#include "replay/report.h"

#include <inttypes.h>

enum { FRAMES_PER_PROGRESS_REPORT = 4096 };

static bool may_hold(Script *script, const Statement *statement, Problem *problem)
{
    const Run *run = &script->run;
    if (run->ended)
        return problem_set(problem, "controls after 'end'; start another game with 'game'");
    if (statement->seats >> run->seats)
        return problem_set(problem, "there is no such seat: this game of %s has %d",
                           run->game->name, run->seats);
    if (statement->seats & run->bot_seats)
        return problem_set(problem, "seat %d is played by a bot",
                           lowest_bit(statement->seats & run->bot_seats) + 1);
    uint64_t total = script->frames + (statement->condition.path ? 0 : statement->frames);
    if (total > script->max_frames)
        return problem_set(
            problem, "this takes the replay to %" PRIu64 " frames, past the limit of %" PRIu64,
            total, script->max_frames);
    script->frames = total;
    return true;
}

static bool hold(Script *script, const Statement *statement, Problem *problem)
{
    if (!may_hold(script, statement, problem))
        return script_refuse(script, problem);
    for (uint64_t left = statement->frames; left > 0 && !script->skimming;) {
        Controls controls = statement->controls;
        uint64_t until_report =
            FRAMES_PER_PROGRESS_REPORT - (script->frames - left) % FRAMES_PER_PROGRESS_REPORT;
        uint64_t count = script->hooks.frame ? 1 : left < until_report ? left : until_report;
        if (!(count == 1 ? run_frame(&script->run, &controls)
                         : run_frames(&script->run, controls, count)))
            break;
        if (script->hooks.frame && !script->hooks.frame(script, controls))
            return false;
        left -= count;
        uint64_t so_far = script->frames - left;
        if (so_far % FRAMES_PER_PROGRESS_REPORT == 0 &&
            !(script_call_hook(script, script->hooks.flush) &&
              script_report_progress(script, so_far)))
            return false;
    }
    return true;
}

static bool print(Script *script, const Statement *statement, Problem *problem)
{
    text_cut(&script->scratch, 0);
    if (statement->seat > (uint64_t)script->run.seats) {
        problem_set(problem, "there is no such seat: this game has %d", script->run.seats);
        return script_refuse(script, problem);
    }
    if (statement->verb == DO_SCREEN)
        report_screen(&script->run, (int)statement->seat - 1, &script->scratch);
    else if (!report_state(&script->run, statement->text, &script->scratch, problem))
        return script_refuse(script, problem);
    return !script->hooks.print || script->hooks.print(script, &script->scratch);
}

/* Returns false if the line has been refused. The value that was tested is left in `scratch`. */
static bool test_condition(Script *script, const Condition *condition, bool *holds,
                           Problem *problem)
{
    text_cut(&script->scratch, 0);
    return (report_value(&script->run, condition->path, &script->scratch, problem) &&
            condition_test(condition, script->scratch.data, holds, problem)) ||
           script_refuse(script, problem);
}

static bool expect(Script *script, const Condition *condition, Problem *problem)
{
    bool holds = false;
    if (!test_condition(script, condition, &holds, problem) || holds)
        return holds;
    problem_set(problem, "expected %s %s%.250s, but it is %.250s", condition->path,
                comparison_sign(condition->comparison), condition->value, script->scratch.data);
    return script_fail(script, problem);
}

static bool hold_until(Script *script, const Statement *statement, Problem *problem)
{
    Statement one_frame = {DO_HOLD, statement->controls, statement->seats, .frames = 1};
    const char *path = statement->condition.path;
    bool holds = false;
    if (!may_hold(script, statement, problem))
        return script_refuse(script, problem);
    if (script->skimming)
        return hold(script, &one_frame, problem);
    for (uint64_t done = 0; done < statement->frames && !run_outcome(&script->run, 0).over;
         done++) {
        if (!report_value_is_pending(&script->run, path) &&
            (!test_condition(script, &statement->condition, &holds, problem) || holds))
            return holds;
        if (!hold(script, &one_frame, problem))
            return false;
    }
    if (report_value_is_pending(&script->run, path)) {
        problem_set(problem, "waited for %.60s, but there is still no such thing", path);
        return script_fail(script, problem);
    }
    return expect(script, &statement->condition, problem);
}

static bool branch(Script *script, const Statement *statement, Problem *problem)
{
    if (script->may_branch) {
        Branches *branches = &script->branches;
        bool done = statement->verb == DO_SAVE
                        ? branches_save(branches, statement->text, &script->run, problem)
                        : branches_restore(branches, statement->text, &script->run, problem);
        return done || script_refuse(script, problem);
    }
    problem_set(problem,
                "only 'prospector replay' follows restore; its --record gives a replay without");
    return statement->verb == DO_SAVE || script_refuse(script, problem);
}

static bool check(Script *script, const Statement *statement, Problem *problem)
{
    uint64_t hash = script->run.game->hash(script->run.state);
    if (hash == statement->hash) {
        script->checked_frame = run_outcome(&script->run, 0).frame;
        return true;
    }
    problem_set(problem,
                "expected hash %016" PRIx64 ", but it is %016" PRIx64
                "; the replay went wrong after frame %" PRIu64,
                statement->hash, hash, script->checked_frame);
    return script_fail(script, problem);
}

bool script_play(Script *script, const Statement *statement, Problem *problem)
{
    switch (statement->verb) {
    case DO_HOLD:
        if (statement->condition.path)
            return hold_until(script, statement, problem);
        return hold(script, statement, problem);
    case DO_SAVE:
    case DO_RESTORE:
        return branch(script, statement, problem);
    case DO_SHOW:
    case DO_SCREEN:
        return script->skimming || print(script, statement, problem);
    case DO_EXPECT:
        return script->skimming || expect(script, &statement->condition, problem);
    case DO_CHECK:
        return script->skimming || check(script, statement, problem);
    case DO_END:
        run_end(&script->run);
        break;
    case DO_GAME:
    case DO_SETTING:
    case DO_META:
        break; /* script.c carries these out */
    }
    return !script->stopped;
}
