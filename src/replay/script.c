/* Reads a replay's lines, and begins and finishes each of its games. */
#include "replay/script_internal.h"

#include "base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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

bool script_begin(Script *script)
{
    if (script->stopped || script->begun)
        return !script->stopped;
    Problem problem;
    Run *run = &script->run;
    uint64_t line = script->lines.number;
    if (!header_finish(&script->header, &run->settings, &line, &problem)) {
        header_start(&script->header, script->header.presets); /* so that one may begin again */
        return script_refuse_at(script, line, &problem);
    }
    if (!script->frees_map_text)
        settings_keep_rows(&run->settings);
    if (!script_call_hook(script, script->hooks.approve) ||
        !script_report_progress(script, script->frames))
        return false;
    run->game = run->settings.game;
    run->seats = game_seats(&run->settings);
    if (!script->skimming)
        run_begin(run);
    script->begun = true;
    script->checked_frame = 0;
    return script_call_hook(script, script->hooks.begin);
}

static bool finish_game(Script *script)
{
    branches_close(&script->branches, &script->run);
    return script_begin(script) && script_call_hook(script, script->hooks.finish);
}

static bool name_game(Script *script, const Statement *statement, Problem *problem)
{
    if (script->keeps_going && !game_find(statement->text, problem)) /* it must not end the game */
        return script_refuse(script, problem);
    if (script->begun || script->header.named >= 0) {
        if (!finish_game(script))
            return false;
        run_free(&script->run);
        script->begun = false;
        header_start(&script->header, script->header.presets);
    }
    uint64_t line = script->lines.number;
    return header_name_game(&script->header, statement->text, &line, problem) ||
           script_refuse_at(script, line, problem);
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
    return script_refuse_at(script, line, problem);
}

static bool add_map_row(Script *script, const char *row, Problem *problem)
{
    uint64_t line = script->lines.number;
    if (script->begun)
        problem_set(problem, "a drawing comes among the settings, before play has begun");
    else if (header_add_map_row(&script->header, row, &line, problem))
        return true;
    return script_refuse_at(script, line, problem);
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
    default:
        return script_begin(script) && script_play(script, statement, problem);
    }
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
            return script_refuse(script, &problem);
        }
        const char *shown = lines_as_shown(&script->lines);
        if (is_text_map_row(shown, script->header.has_text_map && !script->begun)) {
            add_map_row(script, shown, &problem);
            continue;
        }
        for (char *source; (source = statement_next(&line));) {
            Statement statement;
            if (!statement_parse(source, &statement, &problem)) {
                script_refuse(script, &problem);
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
        if (length == 0 || !script_advance(script) ||
            !script_call_hook(script, script->hooks.flush))
            return !script->stopped;
    }
}
