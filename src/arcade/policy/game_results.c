/* Turns a finished session into its record, and a line in the log of games. Lessons, puzzles and
 * single stages get neither: a single stage contains the seed of the rest of its game. */
#include "arcade/policy/game_results.h"

#include "arcade/db/days.h"
#include "arcade/db/logs.h"
#include "arcade/db/replays.h"
#include "arcade/db/score_tables.h"
#include "arcade/db/tie_break.h"
#include "base/json.h"

static bool is_a_whole_game(const Run *run)
{
    bool is_a_try = run->meta.kind.contest == CONTEST_DAILY;
    return !run->meta.kind.single_stage && (run_outcome(run, 0).frame > 0 || is_a_try);
}

static void set_result(const Arcade *arcade, const GameRecord *record, Result *result)
{
    arcade_score_table_load(arcade, &result->table);
    result->rank = score_table_rank_of_replay(&result->table, record->id);
}

static bool keep_replay(const Arcade *arcade, const GameRecord *record, const Session *session,
                        Problem *problem)
{
    Text replay = {0};
    bool kept =
        save_read_back(&session->save, &session->run, &replay)
            ? replay_offer(arcade, record, &replay, problem)
            : problem_set(problem, "cannot save the score, as its game cannot be read back");
    text_free(&replay);
    return kept;
}

bool game_result_store(const Arcade *arcade, const Visitor *visitor, Session *session,
                       Problem *problem)
{
    if (!is_a_whole_game(&session->run) || !*session->save.file.id)
        return true;
    GameRecord record = game_record_of(arcade, &session->run, session->save.file.id);
    record.account = visitor->account.number;
    /* Guests cannot be told apart, so they share one row of a table. */
    copy_string(record.player, sizeof record.player, GUEST);
    if (visitor->is_guest && record.kind != KIND_RANKED)
        return true;

    database_begin(arcade->database);
    bool is_a_try = game_is_the_days_try(arcade, &record);
    bool ends_a_try = is_a_try && !game_record_exists(arcade, record.id);
    if (record.kind == KIND_DAILY && !is_a_try)
        record.kind = KIND_PRACTICE;
    if (record.kind == KIND_DAILY)
        record.tie_break = tie_break_pack(&session->run);
    game_record_store(arcade, &record);
    if (!database_commit(arcade->database, problem))
        return false;
    if (ends_a_try)
        log_try(arcade, "tried", &visitor->account, &record);
    if (record.kind == KIND_PRACTICE)
        return true;
    set_result(arcade, &record, &session->result);
    return keep_replay(arcade, &record, session, problem);
}

/* The line has no seed, so it gives no daily game away. */
void game_result_log(const Arcade *arcade, const Visitor *visitor, const Session *session,
                     int race_place)
{
    const Run *run = &session->run;
    const Meta *meta = &run->meta;
    const Result *result = &session->result;
    Text line = {0};
    if (!is_a_whole_game(run))
        return;
    game_line_begin(&line, run,
                    meta->kind.contest == CONTEST_RACE ? "race"
                                                       : game_kind_names[game_kind_of(run)],
                    session->save.file.id);
    json_string_field(&line, "player", visitor->account.name);
    json_number_field(&line, "score", (int64_t)result->score);
    json_string_field(&line, "daily", *meta->kind.daily ? meta->kind.daily : NULL);
    if (result->rank >= 0)
        json_number_field(&line, "rank", arcade_score_place(arcade, &result->table, result->rank));
    if (race_place)
        json_number_field(&line, "place", race_place);
    if (meta->timing.began) {
        json_number_field(&line, "seconds", (int64_t)meta->timing.took * MILLISECOND / SECOND);
        json_number_field(&line, "pauses", (int64_t)meta->timing.pauses);
        json_number_field(&line, "paused_seconds",
                          (int64_t)meta->timing.paused * MILLISECOND / SECOND);
    }
    game_line_end(arcade, &line);
}
