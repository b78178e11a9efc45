/* From a finished match to its contenders. */
#include "arcade/umpire.h"

#include "arcade/disk.h"
#include "arcade/logs.h"
#include "arcade/ratings.h"
#include "base/json.h"

#include <string.h>

static bool start_match(void *context, const Run *run)
{
    Umpire *umpire = context;
    memcpy(umpire->starters, run->meta.players.names, sizeof umpire->starters);
    return disk_has_room(umpire->arcade, NULL, &(Problem){0});
}

static Showing showing_of(const Umpire *umpire, const Run *run, int seat)
{
    if (run->meta.players.bots[seat] ||
        strcmp(run->meta.players.names[seat], umpire->starters[seat]) != 0)
        return SHOWING_LEFT;
    return run_outcome(run, seat).won ? SHOWING_WON : SHOWING_LOST;
}

/* Fills in the new rating of each seat that has one. */
static void rate_match(const Umpire *umpire, const Run *run, uint64_t ratings[static MAX_SEATS])
{
    Contender contenders[MAX_SEATS];
    int seats[MAX_SEATS], count = 0;
    bool is_decided = false;
    for (int seat = 0; seat < run->seats; seat++) {
        Account account;
        if (!account_by_name(umpire->arcade, umpire->starters[seat], &account) || account.banned)
            continue;
        contenders[count].showing = showing_of(umpire, run, seat);
        copy_string(contenders[count].account, ACCOUNT_ID_SIZE, account.id);
        is_decided |= contenders[count].showing != contenders[0].showing;
        seats[count++] = seat;
    }
    Problem warning;
    if (is_decided && !ratings_enter(umpire->arcade, run->game, contenders, count, &warning))
        arcade_log(umpire->arcade, "unrated: %s", warning.text);
    else if (is_decided)
        for (int i = 0; i < count; i++)
            ratings[seats[i]] = contenders[i].rating;
}

static void end_match(void *context, const Run *run, const char *id)
{
    const Umpire *umpire = context;
    uint64_t ratings[MAX_SEATS] = {0};
    Text line = {0};
    rate_match(umpire, run, ratings);
    game_line_begin(&line, run, "match", id);
    json_key(&line, "players");
    json_open(&line, '[');
    for (int seat = 0; seat < run->seats; seat++) {
        const char *name = umpire->starters[seat];
        json_open(&line, '{');
        json_string_field(&line, "name", *name ? name : NULL);
        json_number_field(&line, "score", (int64_t)run_outcome(run, seat).score);
        json_key(&line, "won");
        json_bool(&line, *name ? showing_of(umpire, run, seat) == SHOWING_WON
                               : run_outcome(run, seat).won);
        if (ratings[seat])
            json_number_field(&line, "rating", (int64_t)ratings[seat]);
        json_close(&line, '}');
    }
    json_close(&line, ']');
    game_line_end(umpire->arcade, &line);
}

const MatchHooks *umpire_for(Umpire *umpire, const Arcade *arcade)
{
    *umpire = (Umpire){.arcade = arcade, .hooks = {umpire, start_match, end_match}};
    return &umpire->hooks;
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
