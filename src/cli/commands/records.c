/* Lists and verifies a game's records, for prospector scores. */
#include "cli/commands/records.h"

#include "base/numbers.h"
#include "cli/commands/verify.h"
#include "replay/campaign.h"
#include "replay/summary.h"
#include "store/records/daily_records.h"
#include "store/records/records.h"
#include "store/saves/recordings.h"

typedef struct {
    const char *folder;
    const TableWriter *writer;
    bool verify;
    Records records;
    bool all_verified;
} Report;

/* What a row says that its replay achieves. */
typedef struct {
    const ReplayRef *source;
    uint64_t frames, score;
    const Best *stage; /* NULL for a whole game */
    bool is_extra_result;
} RowResult;

typedef struct {
    const Game *game;
    const char *path;
    RowResult result;
} StoredRow;

static bool is_puzzle(const Settings *settings, uint64_t number)
{
    const CampaignStage *puzzle =
        number <= MOST_LESSONS ? campaign_find(settings->game, STAGE_PUZZLE, (int)number) : NULL;
    return puzzle && campaign_stage_has_settings(puzzle, settings);
}

static bool matches_result(const Run *run, const StageReport *stage, RowResult result)
{
    Outcome game = run_outcome(run, 0);
    if (result.is_extra_result)
        return game.frame == result.frames && !run->game->stages &&
               run_summary(run, 0).extra_result == result.score;
    if (!result.stage)
        return game.frame == result.frames && game.score == result.score;
    const Settings *settings = &run->settings;
    bool is_that_stage =
        result.stage->kind == BEST_PUZZLE
            ? is_puzzle(settings, result.stage->level)
            : !settings_are_practice(settings) && (uint64_t)stage->level == result.stage->level;
    return is_that_stage && stage->cleared && stage->frames == result.frames &&
           stage->score == result.score;
}

static bool gives_row(const Run *run, const StageReport *last_stage, const void *context,
                      Problem *problem)
{
    const StoredRow *row = context;
    if (run->game != row->game || !matches_result(run, last_stage, row->result))
        return problem_set(problem, "%s gives another result", row->path);
    return true;
}

static void begin_row(const TableWriter *writer, const char *kind, uint64_t speed, uint64_t level)
{
    table_begin_row(writer);
    table_string(writer, (TableColumn){"kind", "  ", .width = -8}, kind);
    table_number(writer, (TableColumn){"speed", " ", "%", .width = 3}, (int64_t)speed);
    table_number(writer, (TableColumn){"level", "  level ", .width = -2}, (int64_t)level);
}

/* Verifies the row if that was asked for, and writes the cells that end every row. */
static void end_row(Report *report, const char *kind, RowResult result)
{
    const TableWriter *writer = report->writer;
    const Game *game = report->records.game;
    Path path = recording_path(report->folder, result.source->replay);
    StoredRow row = {game, path.text, result};
    Problem problem;
    bool good = !report->verify || verify_replay(path.text, gives_row, &row, &problem);
    if (!good)
        print_message("%s, the %s record of %s: %s", game->name, kind, result.source->date,
                      problem.text);
    report->all_verified &= good;
    table_text(writer, " %9s", frames_as_time(game, result.frames, true).text);
    table_number(writer, (TableColumn){"frames", .json_only = true}, (int64_t)result.frames);
    table_number(writer, (TableColumn){"score", " ", .width = 8}, (int64_t)result.score);
    table_string(writer, (TableColumn){"date", .before = "  "}, result.source->date);
    write_replay_cells(writer, path.text, report->verify ? &good : NULL);
    table_end_row(writer);
}

static void list_best(Report *report, const Best *best)
{
    const TableWriter *writer = report->writer;
    bool is_stage = best_is_per_level(best->kind) || best->kind == BEST_PUZZLE;
    begin_row(writer, best_names[best->kind], best->speed, best->level);
    if (is_stage) {
        table_string(writer, (TableColumn){"medal", " ", .width = -6},
                     medal_names[medal_for(best->frames, best->bot_frames)]);
        table_number(writer, (TableColumn){"bot_frames", .json_only = true},
                     (int64_t)best->bot_frames);
    } else {
        table_text(writer, "%7s", "");
    }
    end_row(report, best_names[best->kind],
            (RowResult){&best->source, best->frames, best->score, is_stage ? best : NULL,
                        best->kind == BEST_EXTRA_RESULT});
}

static void list_played(Report *report, const PlayedGame *played)
{
    const TableWriter *writer = report->writer;
    const StageTally *tally = &played->tally;
    bool is_daily = played->kind == PLAYED_DAILY;
    Phrase share = is_daily ? played_daily_line(&report->records, played) : (Phrase){0};
    begin_row(writer, played_names[played->kind], played->speed, played->level);
    table_number(writer, (TableColumn){"cleared", .json_only = true}, (int64_t)tally->cleared);
    table_number(writer, (TableColumn){"deaths", .json_only = true}, (int64_t)tally->deaths);
    table_number(writer, (TableColumn){"found", .json_only = true}, (int64_t)tally->found);
    table_string(writer, (TableColumn){"share", .json_only = true}, is_daily ? share.text : NULL);
    table_text(writer, "%7s", "");
    end_row(report, played_names[played->kind],
            (RowResult){&played->source, played->frames, played->score, NULL, false});
    if (is_daily)
        table_text(writer, "    %s\n", share.text);
}

static void list_totals(const Report *report)
{
    const Records *all = &report->records;
    char today[DATE_SIZE];
    today_in_local_time(today);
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
    for (int i = 0; i < COUNT_OF(totals); i++) {
        table_text(report->writer, "  %-15s", totals[i].name);
        table_number(report->writer, (TableColumn){.key = totals[i].name},
                     (int64_t)totals[i].value);
        table_text(report->writer, "\n");
    }
}

static void begin_part(const Report *report, const char *name, char bracket)
{
    table_text(report->writer, "\n%s, %s\n", report->records.game->name, name);
    table_open(report->writer, name, bracket);
}

bool records_report(const PlayerStore *store, const Game *game, bool verify,
                    const TableWriter *writer)
{
    Report report = {store->records.text, writer, verify, .all_verified = true};
    Problem warning;
    if (!records_load(report.folder, game, &report.records, &warning))
        print_message("%s", warning.text);
    table_open(writer, NULL, '{');
    table_string(writer, (TableColumn){"game", .json_only = true}, game->name);
    begin_part(&report, "totals", '{');
    list_totals(&report);
    table_close(writer, '}');
    begin_part(&report, "bests", '[');
    for (size_t i = 0; i < report.records.best_count; i++)
        list_best(&report, &report.records.bests[i]);
    table_close(writer, ']');
    begin_part(&report, "history", '[');
    for (size_t i = 0; i < report.records.history_count; i++)
        list_played(&report, &report.records.history[i]);
    table_close(writer, ']');
    table_close(writer, '}');
    records_free(&report.records);
    return report.all_verified;
}
