/* Imports ratings and matches. The ratings of release 2.0 become the members' first ratings, and
 * already include every match until then. So only the matches of a later import are rated. */
#include "arcade/db/seats.h"
#include "arcade/import/parts.h"
#include "base/words.h"
#include "server/match_log.h"

#include <string.h>

typedef struct {
    const Import *import;
    const Game *game;
} RatingsFile;

/* A row is ACCOUNT RATING MATCHES WINS. */
static bool take_rating(void *context, char *row)
{
    const RatingsFile *file = context;
    const Arcade *arcade = file->import->arcade;
    const char *id = word_next(&row);
    uint64_t rating, matches, wins;
    Account account;
    if (!take_number_word(&row, &rating) || rating > INT32_MAX ||
        !take_number_word(&row, &matches) || !take_number_word(&row, &wins))
        return false;
    if (account_by_id(arcade, id, &account))
        database_run(arcade->database,
                     "INSERT OR REPLACE INTO first_ratings VALUES (?1, ?2, ?3, ?4, ?5)",
                     VALUES(TEXT(file->game->name), NUMBER(account.number), NUMBER(rating),
                            NUMBER(matches), NUMBER(wins)));
    return true;
}

static SeatRecord seat_named(const Arcade *arcade, int number, const char *name, bool won)
{
    Account account = {0};
    account_by_name(arcade, name, &account);
    SeatRecord seat = {number, account.number, .outcome = won ? OUTCOME_WON : OUTCOME_LOST};
    copy_string(seat.name, sizeof seat.name, name);
    make_printable(seat.name);
    return seat;
}

/* Stores the seats in a line of the log, and returns whether any was rated. */
static bool import_logged_seats(const Import *import, const char *id, const char *line)
{
    bool is_rated = false;
    Query *players =
        query_open(import->arcade->database,
                   "SELECT json_extract(value, '$.name'), json_extract(value, '$.won'),"
                   " json_extract(value, '$.score'), json_extract(value, '$.rating')"
                   " FROM json_each(?1, '$.players') WHERE type = 'object'",
                   VALUES(TEXT(line)));
    for (int number = 0; number < MAX_SEATS && query_next(players); number++) {
        SeatRecord seat =
            seat_named(import->arcade, number, query_text(players, 0), query_number(players, 1));
        seat.score = (uint64_t)query_number(players, 2);
        seat.is_rated = !import->is_first && seat.account && query_number(players, 3);
        is_rated |= seat.is_rated;
        seat_store(import->arcade, id, &seat);
    }
    query_close(players);
    return is_rated;
}

static void import_logged_match(const Import *import, const char *line)
{
    Query *query = query_open(import->arcade->database,
                              "SELECT json_extract(?1, '$.id'), json_extract(?1, '$.game'),"
                              " json_extract(?1, '$.frames'),"
                              " strftime('%s', json_extract(?1, '$.time')) WHERE json_valid(?1)",
                              VALUES(TEXT(line)));
    const Game *game = query_next(query) ? game_find(query_text(query, 1), &(Problem){0}) : NULL;
    if (game && is_plain_name(query_text(query, 0)) &&
        !game_record_exists(import->arcade, query_text(query, 0))) {
        GameRecord record = old_record(game, KIND_MATCH, query_text(query, 0), "");
        record.frames = (uint64_t)query_number(query, 2);
        record.ended = query_number(query, 3);
        record.is_rated = import_logged_seats(import, record.id, line);
        game_record_store(import->arcade, &record);
    }
    query_close(query);
}

/* Release 1.0 had no log of games, so its matches are known only by their replays. */
static void import_recorded_match(const Arcade *arcade, const char *id)
{
    if (strlen(id) >= RECORDING_ID_SIZE || game_record_exists(arcade, id))
        return;
    Script *script = old_replay_run(recording_path(match_log_folder().text, id).text, false);
    if (!script)
        return;
    const Run *run = &script->run;
    GameRecord record = old_record(run->game, KIND_MATCH, id, run->meta.date);
    record.frames = run_outcome(run, 0).frame;
    game_record_store(arcade, &record);
    for (int number = 0; number < run->seats; number++) {
        Outcome outcome = run_outcome(run, number);
        SeatRecord seat = seat_named(arcade, number, run->meta.players.names[number], outcome.won);
        seat.score = outcome.score;
        seat_store(arcade, id, &seat);
    }
    script_destroy(script);
}

void import_matches(const Import *import, Text *log)
{
    const Arcade *arcade = import->arcade;
    for (char *cursor = log->data, *line; (line = strsep(&cursor, "\n"));)
        if (strstr(line, "\"players\""))
            import_logged_match(import, line);
    if (!import->is_first)
        return;
    for (int i = 0; games[i]; i++)
        old_file_read(import,
                      path_of("%s/ratings/%s.ratings", arcade->folder.text, games[i]->name).text,
                      "prospector-ratings", take_rating, &(RatingsFile){import, games[i]});
    Listing ids = list_folder(match_log_folder().text, RECORDING_SUFFIX);
    for (size_t i = 0; i < ids.count; i++)
        import_recorded_match(arcade, ids.names[i]);
    listing_free(&ids);
}
