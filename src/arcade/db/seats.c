/* Reads and changes the table of seats. */
#include "arcade/db/seats.h"

int seats_read(const Arcade *arcade, const GameRecord *game, SeatRecord seats[static MAX_SEATS])
{
    /* Runners who finished are placed by time, and the rest by what they found and how soon. */
    Query *query = query_open(
        arcade->database,
        "SELECT seat, account, coalesce(a.name, s.name), outcome, score, ms, rated, replay,"
        " rank() OVER (ORDER BY CASE WHEN ?2 THEN outcome = 2 ELSE outcome END DESC,"
        "  CASE WHEN ?2 AND outcome < 2 THEN score END DESC, ms) AS place"
        " FROM seats s LEFT JOIN accounts a ON a.number = account"
        " WHERE game_id = ?1 AND NOT removed ORDER BY place, seat",
        VALUES(TEXT(game->id), NUMBER(game->kind == KIND_RACE)));
    int count = 0;
    while (count < MAX_SEATS && query_next(query)) {
        SeatRecord *seat = &seats[count++];
        *seat = (SeatRecord){.seat = (int)query_number(query, 0),
                             .account = query_number(query, 1),
                             .outcome = (SeatOutcome)query_number(query, 3),
                             .score = (uint64_t)query_number(query, 4),
                             .ms = (uint64_t)query_number(query, 5),
                             .is_rated = query_number(query, 6),
                             .place = (int)query_number(query, 8)};
        copy_string(seat->name, sizeof seat->name, query_text(query, 2));
        copy_string(seat->replay, sizeof seat->replay, query_text(query, 7));
    }
    query_close(query);
    return count;
}

void seat_store(const Arcade *arcade, const char *game_id, const SeatRecord *seat)
{
    database_run(arcade->database,
                 "INSERT INTO seats VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, 0, ?9)"
                 " ON CONFLICT (game_id, seat) DO UPDATE SET outcome = ?5, score = ?6, ms = ?7,"
                 " rated = ?8, replay = max(replay, ?9)",
                 VALUES(TEXT(game_id), NUMBER(seat->seat), NUMBER(seat->account),
                        TEXT(seat->account ? "" : seat->name), NUMBER(seat->outcome),
                        NUMBER(seat->score), NUMBER(seat->ms), NUMBER(seat->is_rated),
                        TEXT(seat->replay)));
}
