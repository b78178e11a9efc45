/* Reads and changes the table of games. */
#include "arcade/db/game_records.h"

#include "arcade/db/calendar.h"
#include "base/memory.h"
#include "base/words.h"

#define SELECT_GAMES                                                                               \
    "SELECT g.id, game, kind, variant, account, coalesce(a.name, CASE WHEN kind IN"                \
    " ('match', 'race') THEN (SELECT group_concat(coalesce(p.name, nullif(s.name, '')))"           \
    " FROM seats s LEFT JOIN accounts p ON p.number = s.account WHERE game_id = g.id AND NOT"      \
    " s.removed) END, g.name), date, ended, score, tie_break, frames, seconds, pauses, rated,"     \
    " removed FROM games g LEFT JOIN accounts a ON a.number = account "
#define MATCHES_FILTER "instr(?1, ' ' || kind || ' ') AND removed <= ?2 "
#define LATEST_FIRST "ORDER BY ended DESC, g.id DESC"

const char *const game_kind_names[GAME_KINDS + 1] = {
    [KIND_RANKED] = "ranked",    [KIND_DAILY] = "daily", [KIND_PRACTICE] = "practice",
    [KIND_MATCH] = "match",      [KIND_RACE] = "race",   [KIND_OLD_DAILY] = "old-daily",
    [KIND_STARTING] = "starting"};

void game_records_add(GameRecords *records, const GameRecord *record)
{
    records->all = grow_array(records->all, records->count, sizeof *record);
    records->all[records->count++] = *record;
}

const char *game_record_kind_name(const GameRecord *record)
{
    if (record->is_removed)
        return game_kind_names[KIND_PRACTICE];
    return game_kind_names[record->kind == KIND_OLD_DAILY ? KIND_DAILY : record->kind];
}

GameKind game_kind_of(const Run *run)
{
    if (*run->meta.kind.daily && !run->meta.kind.practice)
        return KIND_DAILY;
    return run_is_ranked(run) ? KIND_RANKED : KIND_PRACTICE;
}

GameRecord game_record_of(const Arcade *arcade, const Run *run, const char *id)
{
    const Meta *meta = &run->meta;
    Outcome outcome = run_outcome(run, 0);
    GameRecord record = {.game = run->game,
                         .kind = game_kind_of(run),
                         .of_variant = is_variant(&run->settings),
                         .ended = clock_wall() / SECOND,
                         .score = outcome.score,
                         .frames = outcome.frame,
                         .seconds = meta->timing.took / (SECOND / MILLISECOND),
                         .pauses = meta->timing.pauses};
    copy_string(record.id, sizeof record.id, id);
    if (!take_date(record.date, meta->kind.daily))
        arcade_today(arcade, record.date);
    return record;
}

/* Returns false for a row of a game or a kind that this release does not know. */
static bool read_record(Query *row, GameRecord *record)
{
    int kind = word_index(query_text(row, 2), game_kind_names);
    Problem unknown;
    *record = (GameRecord){.game = game_find(query_text(row, 1), &unknown),
                           .kind = (GameKind)kind,
                           .of_variant = query_number(row, 3),
                           .account = query_number(row, 4),
                           .ended = query_number(row, 7),
                           .score = (uint64_t)query_number(row, 8),
                           .tie_break = query_number(row, 9),
                           .frames = (uint64_t)query_number(row, 10),
                           .seconds = (uint64_t)query_number(row, 11),
                           .pauses = (uint64_t)query_number(row, 12),
                           .is_rated = query_number(row, 13),
                           .is_removed = query_number(row, 14)};
    copy_string(record->id, sizeof record->id, query_text(row, 0));
    copy_string(record->player, sizeof record->player, query_text(row, 5));
    take_date(record->date, query_text(row, 6));
    return record->game && kind >= 0 && is_plain_name(record->id);
}

bool game_record_exists(const Arcade *arcade, const char *id)
{
    return database_number(arcade->database, "SELECT 1 FROM games WHERE id = ?1", VALUES(TEXT(id)));
}

bool game_record_find(const Arcade *arcade, const char *id, GameRecord *record)
{
    Query *query = query_open(arcade->database, SELECT_GAMES "WHERE g.id = ?1", VALUES(TEXT(id)));
    bool found = query_next(query) && read_record(query, record);
    query_close(query);
    return found;
}

void game_records_visit(const Arcade *arcade, GameFilter filter,
                        bool (*visit)(void *context, const GameRecord *record), void *context)
{
    Text kinds = {0};
    for (int kind = 0; kind < GAME_KINDS; kind++)
        if (!filter.kinds || filter.kinds >> kind & 1)
            text_printf(&kinds, " %s ", game_kind_names[kind]);
    Query *query;
    if (filter.account == NO_ACCOUNT)
        query = query_open(arcade->database, SELECT_GAMES "WHERE " MATCHES_FILTER LATEST_FIRST,
                           VALUES(TEXT(text_string(&kinds)), NUMBER(filter.with_removed)));
    else
        query = query_open(
            arcade->database,
            SELECT_GAMES "WHERE (account = ?3 OR g.id IN (SELECT game_id FROM seats"
                         " WHERE account = ?3 AND removed <= ?2))"
                         " AND " MATCHES_FILTER LATEST_FIRST,
            VALUES(TEXT(text_string(&kinds)), NUMBER(filter.with_removed), NUMBER(filter.account)));
    for (GameRecord record; query_next(query);)
        if (read_record(query, &record) && !visit(context, &record))
            break;
    query_close(query);
    text_free(&kinds);
}

void game_record_store(const Arcade *arcade, const GameRecord *record)
{
    bool has_seats = record->kind == KIND_MATCH || record->kind == KIND_RACE;
    database_run(
        arcade->database,
        "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14,"
        " ?15) ON CONFLICT (id) DO UPDATE SET kind = ?3, variant = ?4, score = ?9,"
        " tie_break = ?10, frames = ?11, seconds = ?12, pauses = ?13, rated = ?14",
        VALUES(TEXT(record->id), TEXT(record->game->name), TEXT(game_kind_names[record->kind]),
               NUMBER(record->of_variant), NUMBER(record->account),
               TEXT(record->account || has_seats ? "" : record->player), TEXT(record->date),
               NUMBER(record->ended), NUMBER(record->score), NUMBER(record->tie_break),
               NUMBER(record->frames), NUMBER(record->seconds), NUMBER(record->pauses),
               NUMBER(record->is_rated), NUMBER(record->is_removed)));
}

bool game_record_remove(const Arcade *arcade, const char *id)
{
    database_run(arcade->database, "UPDATE seats SET removed = 1 WHERE replay = ?1 AND ?1 <> ''",
                 VALUES(TEXT(id)));
    return database_run(arcade->database,
                        "UPDATE games SET removed = 1 WHERE id = ?1 AND NOT removed",
                        VALUES(TEXT(id))) > 0;
}

void game_records_remove_all(const Arcade *arcade, AccountNumber account)
{
    if (account == NO_ACCOUNT)
        return;
    database_run(arcade->database, "UPDATE games SET removed = 1 WHERE account = ?1",
                 VALUES(NUMBER(account)));
    database_run(arcade->database, "UPDATE seats SET removed = 1 WHERE account = ?1",
                 VALUES(NUMBER(account)));
    database_run(arcade->database, "DELETE FROM open_tries WHERE account = ?1",
                 VALUES(NUMBER(account)));
    database_run(arcade->database, "DELETE FROM first_ratings WHERE account = ?1",
                 VALUES(NUMBER(account)));
}
