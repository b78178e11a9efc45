/* Starts and finishes daily tries. The day's file is locked while a try begins, so that two windows
 * cannot each get one. */
#include "arcade/policy/daily.h"

#include "arcade/db/days.h"
#include "base/entropy.h"
#include "play/game_setup.h"

#include <string.h>

typedef struct {
    const DailyPlayer *player;
    Session *session;
    Problem *problem;
} Start;

/* If `date` is empty, the game has the daily settings but belongs to no day. */
static Session *start_game(const DailyPlayer *player, const Game *game, uint64_t seed,
                           const char *date, bool is_ranked, Problem *problem)
{
    Settings settings;
    Run plan;
    settings_for_day(&settings, game, date);
    settings_put(&settings, SETTING_SEED, seed);
    if (!plan_with_settings(player->preferences, &settings, &plan, problem))
        return NULL;
    copy_string(plan.meta.kind.daily, DATE_SIZE, date);
    plan.meta.kind.practice = !is_ranked;
    plan.meta.kind.contest = is_ranked ? CONTEST_DAILY : CONTEST_NONE;
    for (int seat = 1; is_ranked && seat < plan.seats; seat++)
        plan.meta.players.bots[seat] = SKILL_NORMAL; /* the same for everyone */
    return session_start(player->sessions, &plan, -1);
}

/* A try that was left before its first frame has shown nothing, and has no file. */
static SavedGame find_saved(const PlayerStore *store, const Try *try)
{
    SavedGames saved_games = saved_games_read(store->games.text);
    SavedGame saved = {.state = GAME_UNPLAYED};
    for (size_t i = 0; i < saved_games.count; i++)
        if (strcmp(saved_games.games[i].id, try->replay) == 0)
            saved = saved_games.games[i];
    saved_games_free(&saved_games);
    return saved;
}

static bool begin_try(Day *day, Try *try, Start *start)
{
    const DailyPlayer *player = start->player;
    day->seed = day->has_seed ? day->seed : entropy();
    day->has_seed = true;
    start->session = start_game(player, day->game, day->seed, day->date, true, start->problem);
    if (start->session && start->session->save.file.fd < 0) {
        session_close(start->session);
        start->session = NULL;
        problem_set(start->problem, "Your ranked try must wait until there is room to save it.");
    }
    if (!start->session)
        return false;
    if (!try)
        try = day_add_try(day, player->visitor->account.id);
    copy_string(try->replay, sizeof try->replay, start->session->save.file.id);
    return true;
}

static bool start_or_resume(Day *day, void *context)
{
    Start *start = context;
    const DailyPlayer *player = start->player;
    Try *try = day_try(day, player->visitor->account.id);
    SavedGame saved = !try           ? (SavedGame){.state = GAME_UNPLAYED}
                      : try->is_over ? (SavedGame){.state = GAME_FINISHED}
                                     : find_saved(&player->sessions->store, try);
    if (saved.state == GAME_UNPLAYED)
        return begin_try(day, try, start);
    if (saved.state == GAME_FINISHED)
        start->session = start_game(player, day->game, day->seed, day->date, false, start->problem);
    else if (saved.state == GAME_LIVE)
        problem_set(start->problem, "Your ranked try is under way in another window.");
    else
        start->session = session_resume(player->sessions, &saved, start->problem);
    return false;
}

Session *daily_start(const DailyPlayer *player, const Game *game, Problem *problem)
{
    if (player->visitor->is_guest)
        return start_game(player, game, entropy(), "", false, problem);
    char today[DATE_SIZE];
    Problem warning;
    Start start = {player, NULL, problem};
    today_in_utc(today);
    if (day_change(player->arcade, game, today, start_or_resume, &start, &warning))
        return start.session;
    if (start.session)
        session_close(start.session);
    *problem = warning;
    return NULL;
}

bool daily_counts(const Run *run)
{
    return !*run->meta.kind.daily || run->meta.kind.practice ||
           (run->meta.kind.contest == CONTEST_DAILY && day_is_open(run->meta.kind.daily));
}

typedef struct {
    const char *account;
    const Session *session;
} Finish;

static bool close_try(Day *day, void *context)
{
    const Finish *finish = context;
    const Meta *meta = &finish->session->run.meta;
    Try *try = day_try(day, finish->account);
    if (!try || try->is_over || strcmp(try->replay, finish->session->save.file.id) != 0)
        return false;
    try->is_over = true;
    try->score = meta->kind.practice ? 0 : finish->session->result.score;
    try->seconds = meta->timing.took / (SECOND / MILLISECOND);
    try->pauses = meta->timing.pauses;
    return true;
}

bool daily_enter(const DailyPlayer *player, const Session *session, Problem *warning)
{
    const Run *run = &session->run;
    return run->meta.kind.contest != CONTEST_DAILY ||
           day_change(player->arcade, run->game, run->meta.kind.daily, close_try,
                      &(Finish){player->visitor->account.id, session}, warning);
}
