/* Starts daily tries. A try is claimed in a transaction, so that two windows cannot each get one.
 */
#include "arcade/policy/daily.h"

#include "arcade/db/calendar.h"
#include "arcade/db/days.h"
#include "arcade/db/open.h"
#include "base/entropy.h"
#include "play/game_setup.h"

#include <string.h>

/* If `date` is empty, the game has the daily settings but belongs to no day. */
static Session *start_game(const DailyPlayer *player, const Game *game, uint64_t seed,
                           const char *date, bool is_ranked, Problem *problem)
{
    Settings settings;
    Run new_run;
    settings_for_day(&settings, game, date);
    settings_put(&settings, SETTING_SEED, seed);
    if (!set_up_with_settings(player->preferences, &settings, &new_run, problem))
        return NULL;
    copy_string(new_run.meta.kind.daily, DATE_SIZE, date);
    new_run.meta.kind.practice = !is_ranked;
    new_run.meta.kind.contest = is_ranked ? CONTEST_DAILY : CONTEST_NONE;
    for (int seat = 1; is_ranked && seat < new_run.seats; seat++)
        new_run.meta.players.bots[seat] = SKILL_NORMAL; /* the same for everyone */
    return session_start(player->sessions, &new_run, -1);
}

/* A try that was left before its first frame has shown nothing, and has no file. */
static SavedGame find_saved(const PlayerStore *store, const Try *try)
{
    SavedGames saved_games = saved_games_read(store->games.text);
    SavedGame saved = {.state = GAME_UNPLAYED};
    for (size_t i = 0; i < saved_games.count; i++)
        if (strcmp(saved_games.games[i].id, try->game_id) == 0)
            saved = saved_games.games[i];
    saved_games_free(&saved_games);
    return saved;
}

static Session *begin_try(const DailyPlayer *player, const Day *day, uint64_t seed,
                          Problem *problem)
{
    Session *session = start_game(player, day->game, seed, day->date, true, problem);
    if (!session)
        return NULL;
    if (session->save.file.fd < 0) {
        session_close(session);
        problem_set(problem, "Your ranked try must wait until there is room to save it.");
        return NULL;
    }
    return session;
}

/* Gives the day's seed, and draws it if this is the day's first try. */
static bool find_seed(const Arcade *arcade, const Day *day, uint64_t *seed, Problem *problem)
{
    database_begin(arcade->database);
    SeedState state = day_seed(arcade, day, seed);
    if (state == SEED_NOT_DRAWN) {
        *seed = entropy();
        day_set_seed(arcade, day, *seed);
        season_remember(arcade);
    }
    if (!database_commit(arcade->database, problem))
        return false;
    /* Without this, restoring the snapshot would give the day a second seed. */
    if (state == SEED_NOT_DRAWN)
        snapshot_refresh(arcade, 0);
    return state != SEED_LOST ||
           problem_set(problem,
                       "Today's game was lost with a damaged file. Please tell the owner.");
}

/* Makes the session the account's try, unless another window has begun one since `before`. */
static bool claim_try(const DailyPlayer *player, const Day *day, const Try *before,
                      const Session *session, Problem *problem)
{
    const Arcade *arcade = player->arcade;
    AccountNumber account = player->visitor->account.number;
    Try try;
    database_begin(arcade->database);
    day_find_try(arcade, day, account, &try);
    if (try.is_over || strcmp(try.game_id, before->game_id) != 0) {
        problem_set(problem, "Your ranked try is under way in another window.");
        return database_cancel(arcade->database, problem);
    }
    try.seed = session->run.settings.values[SETTING_SEED];
    copy_string(try.game_id, sizeof try.game_id, session->save.file.id);
    day_set_try(arcade, day, account, &try);
    return database_commit(arcade->database, problem);
}

Session *daily_start(const DailyPlayer *player, const Game *game, Problem *problem)
{
    if (player->visitor->is_guest)
        return start_game(player, game, entropy(), "", false, problem);
    const Arcade *arcade = player->arcade;
    Day day = {.game = game};
    uint64_t seed = 0;
    Try try;
    arcade_today(arcade, day.date);
    if (!find_seed(arcade, &day, &seed, problem))
        return NULL;
    day_find_try(arcade, &day, player->visitor->account.number, &try);
    SavedGame saved = find_saved(&player->sessions->store, &try);
    if (try.is_over || saved.state == GAME_FINISHED)
        return start_game(player, game, seed, day.date, false, problem);
    if (saved.state == GAME_LIVE) {
        problem_set(problem, "Your ranked try is under way in another window.");
        return NULL;
    }
    if (saved.state != GAME_UNPLAYED)
        return session_resume(player->sessions, &saved, problem);
    Session *session = begin_try(player, &day, seed, problem);
    if (session && !claim_try(player, &day, &try, session, problem)) {
        session_close(session);
        return NULL;
    }
    return session;
}

bool daily_counts(const Arcade *arcade, const Run *run)
{
    return !*run->meta.kind.daily || run->meta.kind.practice ||
           (run->meta.kind.contest == CONTEST_DAILY && day_is_open(arcade, run->meta.kind.daily));
}
