/* Copies the top rows of boards into score tables. */
#include "arcade/db/score_tables.h"

#include "arcade/db/boards.h"
#include "arcade/db/days.h"
#include "arcade/db/replays.h"
#include "base/memory.h"

ScoreTable *arcade_score_tables(const Arcade *arcade, const Game *game, size_t *count)
{
    ScoreTable *tables = NULL;
    *count = 0;
    for (int variant = 0; variant <= !!game->variant.name; variant++) {
        Query *dates = query_open(
            arcade->database,
            "SELECT '' AS date, 0 AS is_daily UNION SELECT date, 1 FROM games WHERE game = ?1"
            " AND variant = ?2 AND kind IN ('daily', 'old-daily') AND score > 0 AND NOT removed"
            " ORDER BY is_daily, date DESC",
            VALUES(TEXT(game->name), NUMBER(variant)));
        while (query_next(dates)) {
            tables = grow_array(tables, *count, sizeof *tables);
            score_table_init(&tables[(*count)++], game, variant, query_text(dates, 0));
        }
        query_close(dates);
    }
    return tables ? tables : allocate(sizeof *tables);
}

static Board board_of(const Arcade *arcade, const ScoreTable *table)
{
    return *table->daily ? board_of_day(arcade, table->game, table->daily)
                         : board_of_all_time(arcade, table->game, table->of_variant);
}

void arcade_score_table_load(const Arcade *arcade, ScoreTable *table)
{
    Board board = board_of(arcade, table);
    table->of_variant = board.of_variant;
    for (table->count = 0; table->count < HIGH_SCORES && (size_t)table->count < board.count;
         table->count++) {
        const BoardRow *row = &board.rows[table->count];
        Score *score = &table->scores[table->count];
        *score = (Score){.points = (uint64_t)row->values[0]};
        copy_string(score->name, sizeof score->name, row->name);
        if (!row->is_starting_score)
            copy_string(score->replay, sizeof score->replay, row->game_id);
    }
    board_free(&board);
}

static int64_t tie_break_of(const Arcade *arcade, const Score *score)
{
    GameRecord record;
    return game_record_find(arcade, score->replay, &record) ? record.tie_break : 0;
}

int arcade_score_place(const Arcade *arcade, const ScoreTable *table, int row)
{
    const Score *scores = table->scores;
    while (row > 0 && scores[row - 1].points == scores[row].points &&
           tie_break_of(arcade, &scores[row - 1]) == tie_break_of(arcade, &scores[row]))
        row--;
    return row + 1;
}

Path arcade_score_replay(const Arcade *arcade, const Score *score)
{
    GameRecord record;
    Path path;
    if (game_record_find(arcade, score->replay, &record) && replay_find(arcade, &record, &path))
        return path;
    return recording_path(scores_folder().text, score->replay);
}

void arcade_score_seed(const Arcade *arcade, const Score *score, Settings *settings)
{
    GameRecord record;
    Try try;
    if (!game_record_find(arcade, score->replay, &record))
        return;
    Day day = day_of(record.game, record.date);
    if (day_find_try(arcade, &day, record.account, &try))
        settings_put(settings, SETTING_SEED, try.seed);
}
