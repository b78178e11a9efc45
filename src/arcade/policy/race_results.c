/* Copies the runners of a race into its record. */
#include "arcade/policy/race_results.h"

#include "arcade/db/calendar.h"
#include "arcade/db/logs.h"

#include <inttypes.h>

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

void race_result_store(const Arcade *arcade, const Race *race, const char *own_game)
{
    GameRecord record = {
        .game = race->settings.game, .kind = KIND_RACE, .ended = clock_wall() / SECOND};
    copy_string(record.id, sizeof record.id,
                phrase_of("race-%" PRIx64 "-%" PRIx64, race->id, (uint64_t)race->starts_at).text);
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
