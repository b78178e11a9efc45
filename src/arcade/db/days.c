/* Reads and changes the tables of days and tries. */
#include "arcade/db/days.h"

#include "arcade/db/calendar.h"

#include <string.h>

Day day_of(const Game *game, const char *date)
{
    Day day = {.game = game};
    copy_string(day.date, sizeof day.date, date);
    return day;
}

SeedState day_seed(const Arcade *arcade, const Day *day, uint64_t *seed)
{
    Query *query = query_open(arcade->database,
                              "SELECT seed, seed IS NULL FROM days WHERE date = ?1 AND game = ?2",
                              VALUES(TEXT(day->date), TEXT(day->game->name)));
    SeedState state = SEED_NOT_DRAWN;
    if (query_next(query)) {
        *seed = (uint64_t)query_number(query, 0);
        state = query_number(query, 1) ? SEED_LOST : SEED_KNOWN;
    }
    query_close(query);
    return state;
}

bool day_find_try(const Arcade *arcade, const Day *day, AccountNumber account, Try *try)
{
    Query *query =
        query_open(arcade->database,
                   "SELECT game_id, seed, EXISTS (SELECT 1 FROM games WHERE id = game_id)"
                   " FROM tries WHERE date = ?1 AND game = ?2 AND account = ?3",
                   VALUES(TEXT(day->date), TEXT(day->game->name), NUMBER(account)));
    bool found = query_next(query);
    *try = (Try){0};
    if (found) {
        copy_string(try->game_id, sizeof try->game_id, query_text(query, 0));
        try->seed = (uint64_t)query_number(query, 1);
        try->is_over = query_number(query, 2);
    }
    query_close(query);
    return found;
}

void day_set_seed(const Arcade *arcade, const Day *day, uint64_t seed)
{
    database_run(arcade->database, "INSERT OR REPLACE INTO days VALUES (?1, ?2, ?3)",
                 VALUES(TEXT(day->date), TEXT(day->game->name), NUMBER(seed)));
}

void day_set_try(const Arcade *arcade, const Day *day, AccountNumber account, const Try *try)
{
    database_run(arcade->database, "INSERT OR REPLACE INTO tries VALUES (?1, ?2, ?3, ?4, ?5)",
                 VALUES(TEXT(day->date), TEXT(day->game->name), NUMBER(account), TEXT(try->game_id),
                        NUMBER(try->seed)));
    /* A try that release 2.0 left unfinished on a day that has closed stays as it was. */
    if (day_is_open(arcade, day->date))
        database_run(arcade->database, "INSERT OR IGNORE INTO open_tries VALUES (?1, ?2, ?3)",
                     VALUES(TEXT(day->date), TEXT(day->game->name), NUMBER(account)));
}

bool day_find_overdue_try(const Arcade *arcade, Day *day, AccountNumber *account)
{
    char earliest[DATE_SIZE];
    earliest_open_day(arcade, earliest);
    Query *query =
        query_open(arcade->database, "SELECT date, game, account FROM open_tries WHERE date < ?1",
                   VALUES(TEXT(earliest)));
    bool found = false;
    while (!found && query_next(query)) {
        *day = day_of(game_find(query_text(query, 1), &(Problem){0}), query_text(query, 0));
        *account = query_number(query, 2);
        found = day->game;
    }
    query_close(query);
    return found;
}

void days_close_finished_tries(const Arcade *arcade)
{
    database_run(arcade->database,
                 "DELETE FROM open_tries AS o WHERE EXISTS (SELECT 1 FROM tries t JOIN games g"
                 " ON g.id = game_id WHERE (t.date, t.game, t.account) = (o.date, o.game,"
                 " o.account))",
                 NULL);
}

void day_close_try(const Arcade *arcade, const Day *day, AccountNumber account)
{
    database_run(arcade->database,
                 "DELETE FROM open_tries WHERE date = ?1 AND game = ?2 AND account = ?3",
                 VALUES(TEXT(day->date), TEXT(day->game->name), NUMBER(account)));
}

bool game_is_the_days_try(const Arcade *arcade, const GameRecord *record)
{
    Day day = day_of(record->game, record->date);
    Try try;
    return day_find_try(arcade, &day, record->account, &try) &&
           strcmp(try.game_id, record->id) == 0;
}
