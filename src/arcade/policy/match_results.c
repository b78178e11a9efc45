/* Turns a finished match into rating changes and a line in the log of games. */
#include "arcade/policy/match_results.h"

#include "arcade/db/logs.h"
#include "arcade/db/ratings.h"
#include "arcade/policy/disk_quota.h"
#include "base/json.h"

#include <string.h>

static bool start_match(void *context, const Run *run)
{
    (void)run;
    const MatchResults *results = context;
    return disk_has_room(results->arcade, NULL, &(Problem){0});
}

static MatchOutcome outcome_of(const Starter *starters, const Run *run, int seat)
{
    if (starters[seat].lost_by_absence)
        return OUTCOME_LEFT;
    return run_outcome(run, seat).won ? OUTCOME_WON : OUTCOME_LOST;
}

/* Fills in the new rating of each seat that has one. */
static void rate_match(const MatchResults *results, const Run *run, const Starter *starters,
                       uint64_t ratings[static MAX_SEATS])
{
    RatedPlayer players[MAX_SEATS];
    int seats[MAX_SEATS], count = 0;
    bool is_decided = false;
    for (int seat = 0; seat < run->seats; seat++) {
        Account account;
        if (!starters[seat].is_rated ||
            !account_by_name(results->arcade, starters[seat].name, &account) || account.banned)
            continue;
        players[count].outcome = outcome_of(starters, run, seat);
        copy_string(players[count].account, ACCOUNT_ID_SIZE, account.id);
        is_decided |= players[count].outcome != players[0].outcome;
        seats[count++] = seat;
    }
    Problem warning;
    if (is_decided && !ratings_enter(results->arcade, run->game, players, count, &warning))
        arcade_log(results->arcade, "unrated: %s", warning.text);
    else if (is_decided)
        for (int i = 0; i < count; i++)
            ratings[seats[i]] = players[i].rating;
}

static void end_match(void *context, const Run *run, const Starter starters[MAX_SEATS],
                      const char *id)
{
    const MatchResults *results = context;
    uint64_t ratings[MAX_SEATS] = {0};
    Text line = {0};
    rate_match(results, run, starters, ratings);
    game_line_begin(&line, run, "match", id);
    json_key(&line, "players");
    json_open(&line, '[');
    for (int seat = 0; seat < run->seats; seat++) {
        const char *name = starters[seat].name;
        json_open(&line, '{');
        json_string_field(&line, "name", *name ? name : NULL);
        json_number_field(&line, "score", (int64_t)run_outcome(run, seat).score);
        json_key(&line, "won");
        json_bool(&line, *name ? outcome_of(starters, run, seat) == OUTCOME_WON
                               : run_outcome(run, seat).won);
        if (ratings[seat])
            json_number_field(&line, "rating", (int64_t)ratings[seat]);
        json_close(&line, '}');
    }
    json_close(&line, ']');
    game_line_end(results->arcade, &line);
}

const MatchHooks *match_results_hooks(MatchResults *results, const Arcade *arcade)
{
    *results = (MatchResults){.arcade = arcade, .hooks = {results, start_match, end_match}};
    return &results->hooks;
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
