/* Carries out each statement of a replay. */
#include "replay/script.h"

#include "base/json.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "replay/report.h"
#include "replay/statement.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { FRAMES_PER_PROGRESS_REPORT = 4096 };

Script *script_create(const char *name, const Presets *presets)
{
    static const Presets none;
    Script *script = allocate(sizeof *script);
    script->name = name;
    script->max_frames = FRAME_LIMIT;
    header_start(&script->header, presets ? presets : &none);
    return script;
}

void script_destroy(Script *script)
{
    if (!script)
        return;
    branches_close(&script->branches, &script->run);
    run_free(&script->run);
    header_free(&script->header);
    lines_free(&script->lines);
    text_free(&script->scratch);
    free(script);
}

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

/* Reports a line that is not valid. It always returns false. */
static bool refuse_at(Script *script, uint64_t line, Problem *problem)
{
    if (script->keeps_going)
        return print_error_as_json(script, script->lines.number, problem, STATUS_REFUSED);
    problem_locate(problem, script->name, line ? line : 1);
    script->problem = *problem;
    return script_abort(script, STATUS_REFUSED);
}

static bool refuse(Script *script, Problem *problem)
{
    return refuse_at(script, script->lines.number, problem);
}

/* Reports an `expect` or a `check` that failed. Returns whether the rest of the line is to run. */
static bool fail(Script *script, Problem *problem)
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

static bool call_hook(Script *script, bool (*hook)(Script *))
{
    return !hook || hook(script);
}

static bool report_progress(Script *script, uint64_t frames_done)
{
    if (progress_report(script->on_progress, frames_done, script->expected_frames))
        return true;
    script->interrupted = true;
    problem_set(&script->problem, "%s: stopped before its end", script->name);
    return script_abort(script, STATUS_FAILED);
}

bool script_begin(Script *script)
{
    if (script->stopped || script->begun)
        return !script->stopped;
    Problem problem;
    Run *run = &script->run;
    uint64_t line = script->lines.number;
    if (!header_finish(&script->header, &run->settings, &line, &problem)) {
        header_start(&script->header, script->header.presets); /* so that one may begin again */
        return refuse_at(script, line, &problem);
    }
    if (!script->frees_map_text)
        settings_keep_rows(&run->settings);
    if (!call_hook(script, script->hooks.approve) || !report_progress(script, script->frames))
        return false;
    run->game = run->settings.game;
    run->seats = game_seats(&run->settings);
    if (!script->skimming)
        run_begin(run);
    script->begun = true;
    script->checked_frame = 0;
    return call_hook(script, script->hooks.begin);
}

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
        return refuse(script, problem);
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
            !(call_hook(script, script->hooks.flush) && report_progress(script, so_far)))
            return false;
    }
    return true;
}

static bool print(Script *script, const Statement *statement, Problem *problem)
{
    text_cut(&script->scratch, 0);
    if (statement->seat > (uint64_t)script->run.seats) {
        problem_set(problem, "there is no such seat: this game has %d", script->run.seats);
        return refuse(script, problem);
    }
    if (statement->verb == DO_SCREEN)
        report_screen(&script->run, (int)statement->seat - 1, &script->scratch);
    else if (!report_state(&script->run, statement->text, &script->scratch, problem))
        return refuse(script, problem);
    return !script->hooks.print || script->hooks.print(script, &script->scratch);
}

/* Returns false if the line has been refused. The value that was tested is left in `scratch`. */
static bool test_condition(Script *script, const Condition *condition, bool *holds,
                           Problem *problem)
{
    text_cut(&script->scratch, 0);
    return (report_value(&script->run, condition->path, &script->scratch, problem) &&
            condition_test(condition, script->scratch.data, holds, problem)) ||
           refuse(script, problem);
}

static bool expect(Script *script, const Condition *condition, Problem *problem)
{
    bool holds = false;
    if (!test_condition(script, condition, &holds, problem) || holds)
        return holds;
    problem_set(problem, "expected %s %s%.250s, but it is %.250s", condition->path,
                comparison_sign(condition->comparison), condition->value, script->scratch.data);
    return fail(script, problem);
}

static bool hold_until(Script *script, const Statement *statement, Problem *problem)
{
    Statement one_frame = {DO_HOLD, statement->controls, statement->seats, .frames = 1};
    const char *path = statement->condition.path;
    bool holds = false;
    if (!may_hold(script, statement, problem))
        return refuse(script, problem);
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
        return fail(script, problem);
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
        return done || refuse(script, problem);
    }
    problem_set(problem,
                "only 'prospector replay' follows restore; its --record gives a replay without");
    return statement->verb == DO_SAVE || refuse(script, problem);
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
    return fail(script, problem);
}

static bool finish_game(Script *script)
{
    branches_close(&script->branches, &script->run);
    return script_begin(script) && call_hook(script, script->hooks.finish);
}

static bool name_game(Script *script, const Statement *statement, Problem *problem)
{
    if (script->keeps_going && !game_find(statement->text, problem)) /* it must not end the game */
        return refuse(script, problem);
    if (script->begun || script->header.named >= 0) {
        if (!finish_game(script))
            return false;
        run_free(&script->run);
        script->begun = false;
        header_start(&script->header, script->header.presets);
    }
    uint64_t line = script->lines.number;
    return header_name_game(&script->header, statement->text, &line, problem) ||
           refuse_at(script, line, problem);
}

static bool apply_setting(Script *script, const Statement *statement, Problem *problem)
{
    uint64_t line = script->lines.number;
    if (script->begun)
        problem_set(problem,
                    "the setting '%s' comes after play has begun; move it up, or start another "
                    "game with 'game'",
                    statement->key);
    else if (header_set(&script->header, statement->key, statement->text, &line, problem))
        return true;
    return refuse_at(script, line, problem);
}

static bool add_map_row(Script *script, const char *row, Problem *problem)
{
    uint64_t line = script->lines.number;
    if (script->begun)
        problem_set(problem, "a drawing comes among the settings, before play has begun");
    else if (header_add_map_row(&script->header, row, &line, problem))
        return true;
    return refuse_at(script, line, problem);
}

static bool run_statement(Script *script, const Statement *statement, Problem *problem)
{
    switch (statement->verb) {
    case DO_GAME:
        return name_game(script, statement, problem);
    case DO_SETTING:
        return apply_setting(script, statement, problem);
    case DO_META:
        meta_take(&script->run.meta, statement->key, statement->text);
        script->lines.may_end_in_zeros |= script->run.meta.recorded;
        if (script->run.recorder)
            recorder_meta(script->run.recorder, statement->key, statement->text);
        return true;
    case DO_HOLD:
        if (!script_begin(script))
            return false;
        if (statement->condition.path)
            return hold_until(script, statement, problem);
        return hold(script, statement, problem);
    case DO_SAVE:
    case DO_RESTORE:
        return script_begin(script) && branch(script, statement, problem);
    case DO_SHOW:
    case DO_SCREEN:
        return script_begin(script) && (script->skimming || print(script, statement, problem));
    case DO_EXPECT:
        return script_begin(script) &&
               (script->skimming || expect(script, &statement->condition, problem));
    case DO_CHECK:
        return script_begin(script) && (script->skimming || check(script, statement, problem));
    case DO_END:
        if (script_begin(script))
            run_end(&script->run);
        break;
    }
    return !script->stopped;
}

bool script_advance(Script *script)
{
    Problem problem;
    while (!script->stopped) {
        char *line;
        LineStatus status = lines_next(&script->lines, &line, &problem);
        if (status == LINE_NEEDS_INPUT)
            return true;
        if (status == LINE_REFUSED) {
            script->keeps_going = false; /* where the next line begins is not known */
            return refuse(script, &problem);
        }
        const char *shown = lines_as_shown(&script->lines);
        if (is_text_map_row(shown, script->header.has_text_map && !script->begun)) {
            add_map_row(script, shown, &problem);
            continue;
        }
        for (char *source; (source = statement_next(&line));) {
            Statement statement;
            if (!statement_parse(source, &statement, &problem)) {
                refuse(script, &problem);
                break;
            }
            if (!run_statement(script, &statement, &problem))
                break;
        }
    }
    return false;
}

/* A recording that was cut short may stop in the middle of a line. These lines must be whole, as no
 * longer line begins with them. */
static bool is_surely_whole(const char *line)
{
    return strcasecmp(line, "end") == 0 || (strncasecmp(line, "check ", 6) == 0 &&
                                            strlen(line) >= sizeof "check 0123456789abcdef" - 1);
}

bool script_take_last_line(Script *script)
{
    if (!script->run.meta.recorded || is_surely_whole(text_string(&script->lines.line)))
        lines_finish(&script->lines);
    return script_advance(script);
}

Status script_finish(Script *script)
{
    if (script_take_last_line(script))
        finish_game(script);
    return script->status;
}

bool script_read(Script *script, int fd)
{
    for (;;) {
        ssize_t length = lines_read(&script->lines, fd);
        if (length < 0) {
            problem_set(&script->problem, "%s: %s", script->name, strerror(errno));
            return script_abort(script, STATUS_REFUSED);
        }
        if (length == 0 || !script_advance(script) || !call_hook(script, script->hooks.flush))
            return !script->stopped;
    }
}
