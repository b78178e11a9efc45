/* Listing and verifying a game's records. */
#include "cli/records.h"

#include "base/json.h"
#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "play/game_setup.h"
#include "replay/summary.h"

#include <inttypes.h>
#include <unistd.h>

typedef struct {
    const char *folder;
    RecordsStyle style;
    Records records;
    Text *out;
    bool sound;
} Report;

typedef struct {
    const ReplayRef *source;
    uint64_t frames, score;
    const Best *stage; /* or NULL for a whole game */
    bool is_feat;
} Claim;

static bool bears_out(const Script *script, const AttemptTracker *tracker, Claim claim)
{
    const StageReport *stage = &tracker->last.report;
    Outcome game = run_outcome(&script->run, 0);
    if (!claim.stage)
        return game.frame == claim.frames &&
               (claim.is_feat
                    ? !script->run.game->stages && run_summary(&script->run, 0).feat == claim.score
                    : game.score == claim.score);
    const Settings *settings = &script->run.settings;
    bool is_that_stage =
        claim.stage->kind == BEST_PUZZLE
            ? claim.stage->level <= MOST_LESSONS && puzzle_played(settings, (int)claim.stage->level)
            : !settings_are_practice(settings) && (uint64_t)stage->level == claim.stage->level;
    return is_that_stage && stage->cleared && stage->frames == claim.frames &&
           stage->score == claim.score;
}

static bool track(Script *script)
{
    run_track(&script->run, script->context);
    return true;
}

static bool verify(const Report *report, const char *path, Claim claim, Problem *problem)
{
    int fd = open_replay(&path, problem);
    if (fd < 0)
        return false;
    Script *script = script_create(path, NULL);
    AttemptTracker tracker = {0};
    ProgressLine progress;
    progress_line_start(&progress, "verifying");
    script->on_progress = &progress.on_progress;
    script->context = &tracker;
    script->hooks.begin = track;
    script_read(script, fd);
    bool good = script_finish(script) == STATUS_OK;
    progress_line_clear(&progress);
    *problem = script->problem;
    if (good && (script->run.game != report->records.game || !bears_out(script, &tracker, claim)))
        good = problem_set(problem, "%s gives another result", path);
    script_destroy(script);
    tracker_free(&tracker);
    close(fd);
    return good;
}

/* The fields that all rows have, which end the row. */
static void end_row(Report *report, const char *kind, Claim claim)
{
    Path path = recording_path(report->folder, claim.source->replay);
    Problem problem;
    Text *out = report->out;
    bool good = !report->style.verify || verify(report, path.text, claim, &problem);
    if (!good)
        print_message("%s, the %s record of %s: %s", report->records.game->name, kind,
                      claim.source->date, problem.text);
    report->sound &= good;
    make_printable(path.text);
    if (!report->style.json) {
        text_printf(out, " %9s %8" PRIu64 "  %s%s  %s\n",
                    duration_of((Nanos)claim.frames * report->records.game->frame_time, true).text,
                    claim.score, claim.source->date,
                    !report->style.verify ? ""
                    : good                ? "  verified"
                                          : "  WRONG",
                    path.text);
        return;
    }
    json_number_field(out, "frames", (int64_t)claim.frames);
    json_number_field(out, "score", (int64_t)claim.score);
    json_string_field(out, "date", claim.source->date);
    json_string_field(out, "replay", path.text);
    if (report->style.verify) {
        json_key(out, "verified");
        json_bool(out, good);
    }
    json_close(out, '}');
}

static void begin_row(const Report *report, const char *kind, uint64_t speed, uint64_t level)
{
    if (!report->style.json) {
        text_printf(report->out, "  %-8s %3" PRIu64 "%%  level %-2" PRIu64, kind, speed, level);
        return;
    }
    json_open(report->out, '{');
    json_string_field(report->out, "kind", kind);
    json_number_field(report->out, "speed", (int64_t)speed);
    json_number_field(report->out, "level", (int64_t)level);
}

static void list_best(Report *report, const Best *best)
{
    bool is_stage = best->kind < BEST_GAME || best->kind == BEST_PUZZLE;
    const char *medal = is_stage ? medal_names[medal_for(best->frames, best->bot_frames)] : "";
    begin_row(report, best_names[best->kind], best->speed, best->level);
    if (!report->style.json) {
        text_printf(report->out, " %-6s", medal);
    } else if (is_stage) {
        json_string_field(report->out, "medal", medal);
        json_number_field(report->out, "bot_frames", (int64_t)best->bot_frames);
    }
    end_row(report, best_names[best->kind],
            (Claim){&best->source, best->frames, best->score, is_stage ? best : NULL,
                    best->kind == BEST_FEAT});
}

static void list_played(Report *report, const PlayedGame *played)
{
    Text share = {0};
    if (played->kind == PLAYED_DAILY)
        records_share(&report->records, played, &share);
    begin_row(report, played_names[played->kind], played->speed, played->level);
    if (report->style.json) {
        json_number_field(report->out, "cleared", (int64_t)played->tally.cleared);
        json_number_field(report->out, "deaths", (int64_t)played->tally.deaths);
        json_number_field(report->out, "found", (int64_t)played->tally.found);
        json_string_field(report->out, "share", share.data);
    } else {
        text_printf(report->out, "%7s", "");
    }
    end_row(report, played_names[played->kind],
            (Claim){&played->source, played->frames, played->score, NULL, false});
    if (!report->style.json && share.data)
        text_printf(report->out, "    %s\n", share.data);
    text_free(&share);
}

static void list_totals(const Report *report)
{
    const Records *all = &report->records;
    char today[DATE_SIZE];
    today_in_utc(today);
    const struct {
        const char *name;
        uint64_t value;
    } totals[] = {{"games", all->games},
                  {"frames", all->frames},
                  {"score", all->score},
                  {"cleared", all->cleared},
                  {"deaths", all->deaths},
                  {"found", all->found},
                  {"lessons", (uint64_t)count_bits(all->lessons)},
                  {"streak", records_streak(all, today)},
                  {"longest_streak", all->longest_streak}};
    for (int i = 0; i < COUNT_OF(totals); i++)
        if (report->style.json)
            json_number_field(report->out, totals[i].name, (int64_t)totals[i].value);
        else
            text_printf(report->out, "  %-15s%" PRIu64 "\n", totals[i].name, totals[i].value);
}

static void begin_part(const Report *report, const char *name, char bracket)
{
    if (!report->style.json) {
        text_printf(report->out, "\n%s, %s\n", report->records.game->name, name);
        return;
    }
    json_key(report->out, name);
    json_open(report->out, bracket);
}

static void end_part(const Report *report, char bracket)
{
    if (report->style.json)
        json_close(report->out, bracket);
}

bool records_report(const PlayerStore *store, const Game *game, RecordsStyle style, Text *out)
{
    Report report = {store->records.text, style, .out = out, .sound = true};
    Problem warning;
    if (!records_load(report.folder, game, &report.records, &warning))
        print_message("%s", warning.text);
    if (style.json) {
        json_open(out, '{');
        json_string_field(out, "game", game->name);
    }
    begin_part(&report, "totals", '{');
    list_totals(&report);
    end_part(&report, '}');
    begin_part(&report, "bests", '[');
    for (size_t i = 0; i < report.records.best_count; i++)
        list_best(&report, &report.records.bests[i]);
    end_part(&report, ']');
    begin_part(&report, "history", '[');
    for (size_t i = 0; i < report.records.history_count; i++)
        list_played(&report, &report.records.history[i]);
    end_part(&report, ']');
    end_part(&report, '}');
    records_free(&report.records);
    return report.sound;
}
