/* prospector scores */
#include "store/scores.h"
#include "arcade/days.h"
#include "base/json.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "cli/records.h"
#include "play/game_setup.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *folder;
    bool json, verify;
    Text out;
    Status status;
} Report;

/* An arcade's daily game has a seed of its own, which only that host can vouch for. */
static void take_arcade_seed(Settings *daily, const char *date)
{
    Day day;
    day_load(&(Arcade){.folder = arcade_folder()}, daily->game, date, &day, &(Problem){0});
    if (day.has_seed)
        settings_put(daily, SETTING_SEED, day.seed);
    day_free(&day);
}

static bool earns(const Run *run, const ScoreTable *table, const Score *score, Problem *problem)
{
    Outcome outcome = run_outcome(run, 0);
    if (run->game != table->game || !run_is_ranked(run) ||
        is_variant(&run->settings) != table->of_variant)
        return problem_set(problem, "its replay is not a ranked game of %s",
                           table_name(table).text);
    if (*table->daily) {
        Settings daily;
        settings_for_day(&daily, table->game, table->daily);
        if (run->meta.kind.contest == CONTEST_DAILY)
            take_arcade_seed(&daily, table->daily);
        if (table->game->variant.name && !table->of_variant)
            daily.values[table->game->variant.setting] = 0;
        uint64_t limit = table->of_variant ? 0 : (uint64_t)table->game->daily_frames;
        for (int i = SETTING_SEED; i < MAX_SETTINGS; i++)
            if (run->settings.values[i] != daily.values[i] || (limit && outcome.frame > limit))
                return problem_set(problem, "its replay is not the game of %s", table->daily);
    }
    return outcome.score == score->points ||
           problem_set(problem, "its replay scores %" PRIu64, outcome.score);
}

static bool verify(const char *path, const ScoreTable *table, const Score *score, Problem *problem)
{
    int fd = open_replay(&path, problem);
    if (fd < 0)
        return false;
    Script *script = script_create(path, NULL);
    ProgressLine progress;
    progress_line_start(&progress, "verifying");
    script->on_progress = &progress.on_progress;
    script_read(script, fd);
    bool good = script_finish(script) == STATUS_OK;
    progress_line_clear(&progress);
    *problem = script->problem;
    good = good && earns(&script->run, table, score, problem);
    script_destroy(script);
    close(fd);
    return good;
}

/* The table's first scores come in their order, and each at most once. */
static bool is_a_first_score(const ScoreTable *table, int rank, Problem *problem)
{
    ScoreTable first;
    table_init(&first, table->game, table->of_variant, table->daily);
    int index = 0;
    for (int higher = 0; higher < rank; higher++)
        index += !*table->scores[higher].replay;
    const Score *score = &table->scores[rank];
    while (index < first.count && first.scores[index].points > score->points)
        index++;
    return (index < first.count && score->points == first.scores[index].points &&
            strcmp(score->name, first.scores[index].name) == 0) ||
           problem_set(problem, "it has no replay");
}

static void list_score(Report *report, const ScoreTable *table, int rank)
{
    const Score *score = &table->scores[rank];
    Path path = recording_path(report->folder, score->replay);
    Problem problem;
    bool checked = report->verify && (*score->replay || !is_a_first_score(table, rank, &problem));
    bool good = !checked || (*score->replay && verify(path.text, table, score, &problem));
    if (!good) {
        print_message("%s%s%s, number %d, %s with %" PRIu64 ": %s", table_name(table).text,
                      *table->daily ? " on " : "", table->daily, rank + 1, score->name,
                      score->points, problem.text);
        report->status = STATUS_FAILED;
    }
    Text *out = &report->out;
    make_printable(path.text);
    if (!report->json) {
        text_printf(out, "%3d  %-*s %8" PRIu64 "%s%s%s\n", rank + 1,
                    utf8_padded(score->name, NAME_SIZE - 1), score->name, score->points,
                    !checked ? ""
                    : good   ? "  verified"
                             : "  WRONG",
                    *score->replay ? "  " : "", *score->replay ? path.text : "");
        return;
    }
    json_open(out, '{');
    json_number_field(out, "rank", rank + 1);
    json_string_field(out, "name", score->name);
    json_number_field(out, "score", (int64_t)score->points);
    json_string_field(out, "replay", *score->replay ? path.text : NULL);
    if (checked) {
        json_key(out, "verified");
        json_bool(out, good);
    }
    json_close(out, '}');
}

static void list_table(Report *report, ScoreTable *table)
{
    Text *out = &report->out;
    Problem warning;
    if (!table_load(report->folder, table, &warning))
        print_message("%s", warning.text);
    if (report->json) {
        json_open(out, '{');
        json_string_field(out, "game", table->game->name);
        json_string_field(out, "daily", *table->daily ? table->daily : NULL);
        json_string_field(out, "variant", table->of_variant ? table->game->variant.name : NULL);
        json_key(out, "scores");
        json_open(out, '[');
    } else {
        text_printf(out, "%s%s%s%s\n%s", out->length ? "\n" : "", table_name(table).text,
                    *table->daily ? ", daily " : "", table->daily,
                    table->count ? "" : "  no scores yet\n");
    }
    for (int rank = 0; rank < table->count; rank++)
        list_score(report, table, rank);
    if (report->json)
        text_add_string(out, "]}");
}

static Status run(const Arguments *arguments)
{
    Problem problem;
    const Game *only = NULL;
    if (arguments->operand_count > 0 && !(only = game_find(arguments->operands[0], &problem)))
        return refuse(&problem);
    if (!folders_are_usable(&problem))
        return refuse(&problem);
    SessionContext sessions = {0};
    player_store_init(&sessions.store);
    retry_earlier_failed_writes(&sessions);
    retry_failed_writes(&sessions, true);
    char today[DATE_SIZE];
    today_in_utc(today);
    Report report = {sessions.store.scores.text,
                     option_text(arguments, "json"),
                     option_text(arguments, "verify"),
                     {0},
                     STATUS_OK};
    if (report.json)
        text_add_string(&report.out, "{\"tables\":[");
    for (int i = 0; games[i]; i++) {
        if (only ? games[i] != only : games[i]->ranking != RANKED_BY_SCORE)
            continue;
        size_t count;
        ScoreTable *tables = tables_of(sessions.store.scores.text, games[i], &count);
        if (option_text(arguments, "daily")) {
            table_init(&tables[0], games[i], true, today);
            count = 1;
        }
        for (size_t table = 0; table < count; table++)
            list_table(&report, &tables[table]);
        free(tables);
    }
    if (report.json)
        text_add_string(&report.out, "],\"records\":[");
    for (int i = 0; games[i] && (report.json || option_text(arguments, "records")); i++)
        if ((!only || games[i] == only) &&
            !records_report(&sessions.store, games[i], (RecordsStyle){report.json, report.verify},
                            &report.out))
            report.status = STATUS_FAILED;
    if (report.json)
        text_add_string(&report.out, "]}\n");
    print_text(&report.out);
    text_free(&report.out);
    return report.status;
}

const Subcommand scores_command = {
    "scores",
    "[GAME]",
    "Prints the high-score tables",
    "prospector scores pete --verify",
    .most = 1,
    .options =
        (const Option[]){{"json", NULL, "print them, and your records, as JSON"},
                         {"records", NULL, "print your records after them"},
                         {"verify", NULL, "rerun their replays, and name any that are wrong"},
                         {"daily", NULL, "only the table of today's game"},
                         {0}},
    .run = run,
};
