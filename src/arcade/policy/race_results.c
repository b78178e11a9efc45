/* Copies the runners of a race into its record. */
#include "arcade/policy/race_results.h"

#include "arcade/db/calendar.h"
#include "arcade/db/logs.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define ID_PREFIX "race-"

SeatRecord race_seat(const Race *race, int lane)
{
    static const SeatOutcome outcomes[] = {[RUNNER_DIGGING] = OUTCOME_LEFT,
                                           [RUNNER_HOME] = OUTCOME_WON,
                                           [RUNNER_LOST] = OUTCOME_LOST,
                                           [RUNNER_LEFT] = OUTCOME_LEFT};
    const Runner *runner = &race->runners[lane];
    SeatRecord seat = {lane, .outcome = outcomes[runner->status], .score = runner->found,
                       .ms = runner->ms, .place = race_place(race, lane)};
    copy_string(seat.name, sizeof seat.name, runner->name);
    return seat;
}

static Phrase record_id_of(const Race *race)
{
    return phrase_of(ID_PREFIX "%" PRIx64 "-%" PRIx64, race->id, (uint64_t)race->starts_at);
}

void race_result_store(const Arcade *arcade, const Race *race, const char *own_game)
{
    GameRecord record = {
        .game = race->settings.game, .kind = KIND_RACE, .ended = clock_wall() / SECOND};
    copy_string(record.id, sizeof record.id, record_id_of(race).text);
    arcade_today(arcade, record.date);
    database_begin(arcade->database);
    game_record_store(arcade, &record);
    for (int lane = 0; lane < MAX_SEATS; lane++) {
        if (!*race->runners[lane].name || race->runners[lane].status == RUNNER_DIGGING)
            continue;
        SeatRecord seat = race_seat(race, lane);
        Account account = {0};
        account_by_name(arcade, seat.name, &account);
        seat.account = account.number;
        if (lane == race->lane)
            copy_string(seat.replay, sizeof seat.replay, own_game);
        seat_store(arcade, record.id, &seat);
    }
    Problem problem;
    if (!database_commit(arcade->database, &problem))
        arcade_log(arcade, "a race's result is lost: %s", problem.text);
}

bool is_in_unfinished_race(const Arcade *arcade, const char *game_id)
{
    Query *query =
        query_open(arcade->database, "SELECT game_id FROM seats WHERE replay = ?1 AND replay <> ''",
                   VALUES(TEXT(game_id)));
    Phrase id = phrase_of("%s", query_next(query) ? query_text(query, 0) : "");
    query_close(query);
    Race race;
    if (strncmp(id.text, ID_PREFIX, strlen(ID_PREFIX)) != 0 ||
        !race_peek(&race, strtoull(id.text + strlen(ID_PREFIX), NULL, 16)))
        return false;
    return strcmp(record_id_of(&race).text, id.text) == 0 && race_is_unfinished(&race);
}
