/* What each statement does. */
#include "replay/script.h"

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

static bool refuse_at(Script *script, uint64_t line, Problem *problem)
{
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
    if (pulse_beat(script->pulse, frames_done, script->expected_frames))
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
    if (!header_finish(&script->header, &run->settings, &line, &problem))
        return refuse_at(script, line, &problem);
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

static bool may_hold(Script *script, const Command *command, Problem *problem)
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
    script->frames += command->frames;
    if (script->frames > script->max_frames)
        return problem_set(
            problem, "this takes the replay to %" PRIu64 " frames, past the limit of %" PRIu64,
            script->frames, script->max_frames);
    return true;
}

static bool hold(Script *script, const Command *command, Problem *problem)
{
    if (!may_hold(script, command, problem))
        return refuse(script, problem);
    for (uint64_t done = 1; done <= command->frames && !script->skimming; done++) {
        Controls controls = command->controls;
        if (!run_frame(&script->run, &controls))
            break;
        if (script->hooks.frame && !script->hooks.frame(script, controls))
            return false;
        uint64_t so_far = script->frames - command->frames + done;
        if (so_far % FRAMES_A_BEAT == 0 &&
            !(call(script, script->hooks.flush) && beat(script, so_far)))
            return false;
    }
    return true;
}

static bool print(Script *script, const Command *command, Problem *problem)
{
    text_cut(&script->scratch, 0);
    if (command->verb == DO_SCREEN)
        report_screen(&script->run, &script->scratch);
    else if (!report_state(&script->run, command->text, &script->scratch, problem))
        return refuse(script, problem);
    return !script->hooks.print || script->hooks.print(script, &script->scratch);
}

static bool expect(Script *script, const Command *command, Problem *problem)
{
    text_cut(&script->scratch, 0);
    if (!report_value(&script->run, command->key, &script->scratch, problem))
        return refuse(script, problem);
    if (value_matches(script->scratch.data, command->text))
        return true;
    problem_set(problem, "expected %s %.250s, but it is %.250s", command->key, command->text,
                script->scratch.data);
    return fail(script, problem);
}

static bool check(Script *script, const Command *command, Problem *problem)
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
    return script_begin(script) && call(script, script->hooks.finish);
}

static bool name_game(Script *script, const Command *command, Problem *problem)
{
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

static bool set(Script *script, const Command *command, Problem *problem)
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

static bool act(Script *script, const Command *command, Problem *problem)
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
        return script_begin(script) && hold(script, command, problem);
    case DO_SHOW:
    case DO_SCREEN:
        return script_begin(script) && (script->skimming || print(script, command, problem));
    case DO_EXPECT:
        return script_begin(script) && (script->skimming || expect(script, command, problem));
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
        if (status == LINE_HUNGRY)
            return true;
        if (status == LINE_REFUSED)
            return refuse(script, &problem);
        if (is_drawn_row(line, script->header.has_drawing && !script->begun)) {
            draw(script, line, &problem);
            continue;
        }
        for (char *statement; (statement = statement_next(&line));) {
            Command command;
            if (!command_parse(statement, &command, &problem))
                return refuse(script, &problem);
            if (!act(script, &command, &problem))
                return false;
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
