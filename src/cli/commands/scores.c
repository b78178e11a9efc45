/* prospector scores: prints the high-score tables and the records, and can verify their replays. */
#include "store/records/scores.h"
#include "arcade/db/calendar.h"
#include "arcade/db/open.h"
#include "arcade/db/score_tables.h"
#include "cli/app_setup.h"
#include "cli/arguments.h"
#include "cli/command_list.h"
#include "cli/commands/records.h"
#include "cli/commands/verify.h"
#include "cli/io/print.h"
#include "play/game_setup.h"
#include "play/session.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *folder;
    const Arcade *arcade; /* NULL unless this user hosts one, whose tables are then listed */
    TableWriter writer;
    bool verify;
    Status status;
} Report;

typedef struct {
    const ScoreTable *table;
    const Score *score;
    const Arcade *arcade;
} StoredScore;

static bool gives_score(const Run *run, const StageReport *last_stage, const void *context,
                        Problem *problem)
{
    (void)last_stage;
    const StoredScore *stored = context;
    const ScoreTable *table = stored->table;
    Outcome outcome = run_outcome(run, 0);
    if (run->game != table->game || !run_is_ranked(run) ||
        is_variant(&run->settings) != table->of_variant)
        return problem_set(problem, "its replay is not a ranked game of %s",
                           score_table_name(table).text);
    if (*table->daily) {
        Settings daily;
        settings_for_day(&daily, table->game, table->daily);
        if (run->meta.kind.contest == CONTEST_DAILY && stored->arcade)
            arcade_score_seed(stored->arcade, stored->score, &daily);
        if (table->game->variant.name && !table->of_variant)
            daily.values[table->game->variant.setting] = 0;
        uint64_t limit = table->of_variant ? 0 : (uint64_t)table->game->daily_frames;
        for (int i = SETTING_SEED; i < MAX_SETTINGS; i++)
            if (run->settings.values[i] != daily.values[i] || (limit && outcome.frame > limit))
                return problem_set(problem, "its replay is not the game of %s", table->daily);
    }
    return outcome.score == stored->score->points ||
           problem_set(problem, "its replay scores %" PRIu64, outcome.score);
}

/* A score with no replay must be one that a new table starts with, in order and not repeated. */
static bool is_a_starting_score(const ScoreTable *table, int rank, Problem *problem)
{
    ScoreTable first;
    score_table_init(&first, table->game, table->of_variant, table->daily);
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

/* In an arcade, equal scores share a place. */
static int place_of(const Report *report, const ScoreTable *table, int rank)
{
    return report->arcade ? arcade_score_place(report->arcade, table, rank) : rank + 1;
}

static void list_score(Report *report, const ScoreTable *table, int rank)
{
    const Score *score = &table->scores[rank];
    Path path = report->arcade ? arcade_score_replay(report->arcade, score)
                               : recording_path(report->folder, score->replay);
    Problem problem;
    bool checked =
        report->verify && (*score->replay || !is_a_starting_score(table, rank, &problem));
    bool good = !checked || (*score->replay &&
                             verify_replay(path.text, gives_score,
                                           &(StoredScore){table, score, report->arcade}, &problem));
    if (!good) {
        print_message("%s%s%s, number %d, %s with %" PRIu64 ": %s", score_table_name(table).text,
                      *table->daily ? " on " : "", table->daily, rank + 1, score->name,
                      score->points, problem.text);
        report->status = STATUS_FAILED;
    }
    const TableWriter *writer = &report->writer;
    table_begin_row(writer);
    table_number(writer, (TableColumn){"rank", .width = 3}, place_of(report, table, rank));
    table_string(writer, (TableColumn){"name", "  ", .width = -(NAME_SIZE - 1)}, score->name);
    table_number(writer, (TableColumn){"score", " ", .width = 8}, (int64_t)score->points);
    write_replay_cells(writer, *score->replay ? path.text : NULL, checked ? &good : NULL);
    table_end_row(writer);
}

static void list_table(Report *report, ScoreTable *table)
{
    const TableWriter *writer = &report->writer;
    Problem warning;
    if (report->arcade)
        arcade_score_table_load(report->arcade, table);
    else if (!score_table_load(report->folder, table, &warning))
        print_message("%s", warning.text);
    table_open(writer, NULL, '{');
    table_text(writer, "%s%s", writer->out->length ? "\n" : "", score_table_name(table).text);
    table_string(writer, (TableColumn){"game", .json_only = true}, table->game->name);
    table_string(writer, (TableColumn){"daily", .before = ", daily "},
                 *table->daily ? table->daily : NULL);
    table_string(writer, (TableColumn){"variant", .json_only = true},
                 table->of_variant ? table->game->variant.name : NULL);
    table_text(writer, "\n%s", table->count ? "" : "  no scores yet\n");
    table_open(writer, "scores", '[');
    for (int rank = 0; rank < table->count; rank++)
        list_score(report, table, rank);
    table_close(writer, ']');
    table_close(writer, '}');
}

/* With --verify, the records are checked even when they are not printed. */
static void list_records(Report *report, const PlayerStore *store, const Game *only, bool printed)
{
    if (!printed && !report->verify)
        return;
    Text unprinted = {0};
    TableWriter writer = printed ? report->writer : (TableWriter){.out = &unprinted};
    table_open(&writer, "records", '[');
    for (int i = 0; games[i]; i++) {
        if (only && games[i] != only)
            continue;
        if (!records_report(store, games[i], report->verify, &writer))
            report->status = STATUS_FAILED;
    }
    table_close(&writer, ']');
    text_free(&unprinted);
}

static Status run(const Arguments *arguments)
{
    Problem problem;
    const Game *only = NULL;
    if (arguments->operand_count > 0 && !(only = game_find(arguments->operands[0], &problem)))
        return refuse(&problem);
    if (!folders_are_usable(&problem))
        return refuse(&problem);
    Arcade arcade = {.folder = arcade_folder()};
    if (arcade_exists()) /* only its time zone matters here, and `arcade check` reports errors */
        arcade_load(&arcade, NULL, &(Problem){0});
    if (arcade_exists() && !arcade_open(&arcade, ARCADE_TO_READ, &problem))
        return finish_command(NULL, STATUS_FAILED, &problem);
    SessionContext sessions = {0};
    player_store_init(&sessions.store);
    retry_earlier_failed_writes(&sessions);
    retry_failed_writes(&sessions, true);
    char today[DATE_SIZE];
    arcade_today(&arcade, today);
    Text out = {0};
    bool json = option_text(arguments, "json");
    Report report = {sessions.store.scores.text,
                     arcade.database ? &arcade : NULL,
                     {&out, json},
                     option_text(arguments, "verify"),
                     STATUS_OK};
    table_open(&report.writer, NULL, '{');
    table_open(&report.writer, "tables", '[');
    for (int i = 0; games[i]; i++) {
        if (only ? games[i] != only : games[i]->ranking != RANKED_BY_SCORE)
            continue;
        size_t count;
        ScoreTable *tables = report.arcade
                                 ? arcade_score_tables(&arcade, games[i], &count)
                                 : score_tables_of(sessions.store.scores.text, games[i], &count);
        if (option_text(arguments, "daily")) {
            score_table_init(&tables[0], games[i], true, today);
            count = 1;
        }
        for (size_t table = 0; table < count; table++)
            list_table(&report, &tables[table]);
        free(tables);
    }
    table_close(&report.writer, ']');
    list_records(&report, &sessions.store, only, json || option_text(arguments, "records"));
    table_finish(&report.writer);
    print_text(&out);
    text_free(&out);
    if (report.arcade && !database_check(arcade.database, &problem))
        report.status = finish_command(NULL, STATUS_FAILED, &problem);
    arcade_close(&arcade);
    return report.status;
}

const Subcommand scores_command = {
    "scores",
    "[GAME]",
    "Prints the high-score tables",
    "prospector scores pete --verify",
    .most = 1,
    .options =
        (const Option[]){
            {"json", NULL, "print the high scores and your records as JSON"},
            {"records", NULL, "print your records after the high scores"},
            {"verify", NULL, "run each score's replay again, and report any that does not match"},
            {"daily", NULL, "print only the scores of today's daily game"},
            {0}},
    .run = run,
};
