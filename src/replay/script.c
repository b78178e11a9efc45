/* What each statement does. */
#include "replay/script.h"

#include "base/json.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "replay/command.h"
#include "replay/report.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { FRAMES_A_BEAT = 4096 };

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
static bool answer_fault(Script *script, uint64_t line, const Problem *problem, Status status)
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

static bool refuse_at(Script *script, uint64_t line, Problem *problem)
{
    if (script->keeps_going)
        return answer_fault(script, script->lines.number, problem, STATUS_REFUSED);
    problem_locate(problem, script->name, line ? line : 1);
    script->problem = *problem;
    return script_abort(script, STATUS_REFUSED);
}

static bool refuse(Script *script, Problem *problem)
{
    return refuse_at(script, script->lines.number, problem);
}

static bool fail(Script *script, Problem *problem)
{
    if (script->keeps_going)
        return answer_fault(script, script->lines.number, problem, STATUS_FAILED);
    if (script->status == STATUS_OK) {
        problem_set(&script->problem, "frame %" PRIu64 ": %s", run_outcome(&script->run, 0).frame,
                    problem->text);
        problem_locate(&script->problem, script->name, script->lines.number);
    }
    script->status = STATUS_FAILED;
    return script->forgiving || script_abort(script, STATUS_FAILED);
}

static bool call(Script *script, bool (*hook)(Script *))
{
    return !hook || hook(script);
}

static bool beat(Script *script, uint64_t frames_done)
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
    if (!call(script, script->hooks.approve) || !beat(script, script->frames))
        return false;
    run->game = run->settings.game;
    run->seats = game_seats(&run->settings);
    if (!script->skimming)
        run_begin(run);
    script->begun = true;
    script->checked_frame = 0;
    return call(script, script->hooks.begin);
}

static bool may_hold(Script *script, const Statement *command, Problem *problem)
{
    const Run *run = &script->run;
    if (run->ended)
        return problem_set(problem, "controls after 'end'; start another game with 'game'");
    if (command->seats >> run->seats)
        return problem_set(problem, "there is no such seat: this game of %s has %d",
                           run->game->name, run->seats);
    if (command->seats & run->bot_seats)
        return problem_set(problem, "seat %d is played by a bot",
                           lowest_bit(command->seats & run->bot_seats) + 1);
    uint64_t total = script->frames + (command->condition.path ? 0 : command->frames);
    if (total > script->max_frames)
        return problem_set(
            problem, "this takes the replay to %" PRIu64 " frames, past the limit of %" PRIu64,
            total, script->max_frames);
    script->frames = total;
    return true;
}

static bool hold(Script *script, const Statement *command, Problem *problem)
{
    if (!may_hold(script, command, problem))
        return refuse(script, problem);
    for (uint64_t left = command->frames; left > 0 && !script->skimming;) {
        Controls controls = command->controls;
        uint64_t to_beat = FRAMES_A_BEAT - (script->frames - left) % FRAMES_A_BEAT;
        uint64_t count = script->hooks.frame ? 1 : left < to_beat ? left : to_beat;
        if (!(count == 1 ? run_frame(&script->run, &controls)
                         : run_frames(&script->run, controls, count)))
            break;
        if (script->hooks.frame && !script->hooks.frame(script, controls))
            return false;
        left -= count;
        uint64_t so_far = script->frames - left;
        if (so_far % FRAMES_A_BEAT == 0 &&
            !(call(script, script->hooks.flush) && beat(script, so_far)))
            return false;
    }
    return true;
}

static bool print(Script *script, const Statement *command, Problem *problem)
{
    text_cut(&script->scratch, 0);
    if (command->seat > (uint64_t)script->run.seats) {
        problem_set(problem, "there is no such seat: this game has %d", script->run.seats);
        return refuse(script, problem);
    }
    if (command->verb == DO_SCREEN)
        report_screen(&script->run, (int)command->seat - 1, &script->scratch);
    else if (!report_state(&script->run, command->text, &script->scratch, problem))
        return refuse(script, problem);
    return !script->hooks.print || script->hooks.print(script, &script->scratch);
}

/* False if the line has been refused. The value is left in the scratch text. */
static bool test(Script *script, const Condition *condition, bool *holds, Problem *problem)
{
    text_cut(&script->scratch, 0);
    return (report_value(&script->run, condition->path, &script->scratch, problem) &&
            condition_test(condition, script->scratch.data, holds, problem)) ||
           refuse(script, problem);
}

static bool expect(Script *script, const Condition *condition, Problem *problem)
{
    bool holds = false;
    if (!test(script, condition, &holds, problem) || holds)
        return holds;
    problem_set(problem, "expected %s %s%.250s, but it is %.250s", condition->path,
                comparison_sign(condition->comparison), condition->value, script->scratch.data);
    return fail(script, problem);
}

static bool hold_until(Script *script, const Statement *command, Problem *problem)
{
    Statement one_frame = {DO_HOLD, command->controls, command->seats, .frames = 1};
    bool holds = false;
    if (!may_hold(script, command, problem))
        return refuse(script, problem);
    if (script->skimming)
        return hold(script, &one_frame, problem);
    for (uint64_t done = 0; done < command->frames && !run_outcome(&script->run, 0).over; done++) {
        if (!test(script, &command->condition, &holds, problem) || holds)
            return holds;
        if (!hold(script, &one_frame, problem))
            return false;
    }
    return expect(script, &command->condition, problem);
}

static bool branch(Script *script, const Statement *command, Problem *problem)
{
    if (script->may_branch)
        return (command->verb == DO_SAVE ? branches_save : branches_restore)(
                   &script->branches, command->text, &script->run, problem) ||
               refuse(script, problem);
    problem_set(problem,
                "only 'prospector replay' follows restore; its --record gives a replay without");
    return command->verb == DO_SAVE || refuse(script, problem);
}

static bool check(Script *script, const Statement *command, Problem *problem)
{
    uint64_t hash = script->run.game->hash(script->run.state);
    if (hash == command->hash) {
        script->checked_frame = run_outcome(&script->run, 0).frame;
        return true;
    }
    problem_set(problem,
                "expected hash %016" PRIx64 ", but it is %016" PRIx64
                "; the replay went wrong after frame %" PRIu64,
                command->hash, hash, script->checked_frame);
    return fail(script, problem);
}

static bool finish_game(Script *script)
{
    branches_close(&script->branches, &script->run);
    return script_begin(script) && call(script, script->hooks.finish);
}

static bool name_game(Script *script, const Statement *command, Problem *problem)
{
    if (script->keeps_going && !game_find(command->text, problem)) /* it must not end the game */
        return refuse(script, problem);
    if (script->begun || script->header.named >= 0) {
        if (!finish_game(script))
            return false;
        run_free(&script->run);
        script->begun = false;
        header_start(&script->header, script->header.presets);
    }
    uint64_t line = script->lines.number;
    return header_name_game(&script->header, command->text, &line, problem) ||
           refuse_at(script, line, problem);
}

static bool set(Script *script, const Statement *command, Problem *problem)
{
    uint64_t line = script->lines.number;
    if (script->begun)
        problem_set(problem,
                    "the setting '%s' comes after play has begun; move it up, or start another "
                    "game with 'game'",
                    command->key);
    else if (header_set(&script->header, command->key, command->text, &line, problem))
        return true;
    return refuse_at(script, line, problem);
}

static bool draw(Script *script, const char *row, Problem *problem)
{
    uint64_t line = script->lines.number;
    if (script->begun)
        problem_set(problem, "a drawing comes among the settings, before play has begun");
    else if (header_draw(&script->header, row, &line, problem))
        return true;
    return refuse_at(script, line, problem);
}

static bool act(Script *script, const Statement *command, Problem *problem)
{
    switch (command->verb) {
    case DO_GAME:
        return name_game(script, command, problem);
    case DO_SETTING:
        return set(script, command, problem);
    case DO_META:
        meta_take(&script->run.meta, command->key, command->text);
        script->lines.may_end_in_zeros |= script->run.meta.recorded;
        if (script->run.recorder)
            recorder_meta(script->run.recorder, command->key, command->text);
        return true;
    case DO_HOLD:
        return script_begin(script) &&
               (command->condition.path ? hold_until : hold)(script, command, problem);
    case DO_SAVE:
    case DO_RESTORE:
        return script_begin(script) && branch(script, command, problem);
    case DO_SHOW:
    case DO_SCREEN:
        return script_begin(script) && (script->skimming || print(script, command, problem));
    case DO_EXPECT:
        return script_begin(script) &&
               (script->skimming || expect(script, &command->condition, problem));
    case DO_CHECK:
        return script_begin(script) && (script->skimming || check(script, command, problem));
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
            draw(script, shown, &problem);
            continue;
        }
        for (char *statement; (statement = statement_next(&line));) {
            Statement command;
            if (command_parse(statement, &command, &problem) ? !act(script, &command, &problem)
                                                             : !refuse(script, &problem))
                break;
        }
    }
    return false;
}

/* A recording that was cut short may stop anywhere, but nothing longer begins with these. */
static bool cannot_be_torn(const char *line)
{
    return strcasecmp(line, "end") == 0 || (strncasecmp(line, "check ", 6) == 0 &&
                                            strlen(line) >= sizeof "check 0123456789abcdef" - 1);
}

bool script_take_last_line(Script *script)
{
    if (!script->run.meta.recorded || cannot_be_torn(text_string(&script->lines.line)))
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
        if (length == 0 || !script_advance(script) || !call(script, script->hooks.flush))
            return !script->stopped;
    }
}
