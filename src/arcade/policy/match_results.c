/* Turns a finished match into its record and a line in the log of games. */
#include "arcade/policy/match_results.h"

#include "arcade/db/logs.h"
#include "arcade/db/notifications.h"
#include "arcade/db/ratings.h"
#include "arcade/db/status_file.h"
#include "arcade/policy/disk_quota.h"
#include "base/json.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool start_match(void *context, const Run *run)
{
    (void)run;
    const MatchResults *results = context;
    status_file_write(results->mark.text, "");
    notify_lobbies(CHANGE_OF_ROOM);
    return disk_has_room(results->arcade, NULL, &(Problem){0});
}

static SeatRecord seat_of(const Arcade *arcade, const Run *run, const StartingPlayer *starter,
                          int number)
{
    Outcome outcome = run_outcome(run, number);
    Account account = {0};
    account_by_name(arcade, starter->name, &account);
    SeatRecord seat = {number, account.number, .outcome = outcome.won ? OUTCOME_WON : OUTCOME_LOST,
                       .score = outcome.score,
                       .is_rated = starter->is_rated && account.number && !account.banned};
    if (*starter->name && starter->lost_by_absence)
        seat.outcome = OUTCOME_LEFT;
    copy_string(seat.name, sizeof seat.name, starter->name);
    return seat;
}

/* A match is rated only if two of its rated players came out differently. */
static bool changes_ratings(const SeatRecord *seats, int count)
{
    for (int one = 0; one < count; one++)
        for (int other = 0; other < one; other++)
            if (seats[one].is_rated && seats[other].is_rated &&
                seats[one].outcome != seats[other].outcome)
                return true;
    return false;
}

/* Returns whether the match was stored as a rated one. */
static bool store_match(const Arcade *arcade, const Run *run, const SeatRecord *seats,
                        const char *id)
{
    GameRecord record = game_record_of(arcade, run, *id ? id : recording_named(run->game).id);
    record.kind = KIND_MATCH;
    record.score = 0;
    record.is_rated = changes_ratings(seats, run->seats);
    database_begin(arcade->database);
    game_record_store(arcade, &record);
    for (int seat = 0; seat < run->seats; seat++)
        seat_store(arcade, record.id, &seats[seat]);
    Problem problem;
    if (database_commit(arcade->database, &problem))
        return record.is_rated;
    arcade_log(arcade, "unrated: %s", problem.text);
    return false;
}

static void end_match(void *context, const Run *run,
                      const StartingPlayer starting_players[MAX_SEATS], const char *id)
{
    const MatchResults *results = context;
    const Arcade *arcade = results->arcade;
    SeatRecord seats[MAX_SEATS] = {0};
    for (int seat = 0; seat < run->seats; seat++)
        seats[seat] = seat_of(arcade, run, &starting_players[seat], seat);
    bool is_rated = store_match(arcade, run, seats, id);
    Ratings ratings = is_rated ? ratings_work_out(arcade, run->game) : (Ratings){0};
    Text line = {0};
    game_line_begin(&line, run, "match", id);
    json_key(&line, "players");
    json_open(&line, '[');
    for (const SeatRecord *seat = seats; seat < seats + run->seats; seat++) {
        json_open(&line, '{');
        json_string_field(&line, "name", *seat->name ? seat->name : NULL);
        json_number_field(&line, "score", (int64_t)seat->score);
        json_key(&line, "won");
        json_bool(&line, seat->outcome == OUTCOME_WON);
        if (is_rated && seat->is_rated)
            json_number_field(&line, "rating", rating_of(&ratings, seat->account).rating);
        json_close(&line, '}');
    }
    json_close(&line, ']');
    game_line_end(arcade, &line);
    free(ratings.of_account);
    unlink(results->mark.text);
    notify_lobbies(CHANGE_OF_ROOM);
}

static void close_server(void *context)
{
    (void)context;
    notify_lobbies(CHANGE_OF_ROOM);
}

static Path mark_of(const char *socket)
{
    return path_of("%s.playing", socket);
}

const MatchHooks *match_results_hooks(MatchResults *results, const Arcade *arcade,
                                      const char *socket)
{
    *results =
        (MatchResults){arcade, {results, start_match, end_match, close_server}, mark_of(socket)};
    unlink(results->mark.text); /* a server that was killed may have left it */
    return &results->hooks;
}

bool match_is_being_played(const char *socket)
{
    return access(mark_of(socket).text, F_OK) == 0;
}

Path arcade_sockets_folder(void)
{
    return path_of("%s/matches", arcade_folder().text);
}

bool is_an_arcade_socket(const char *where)
{
    Path folder = path_of("%s/", arcade_sockets_folder().text);
    return where && strncmp(where, folder.text, strlen(folder.text)) == 0;
}
