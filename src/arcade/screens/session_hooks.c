/* Implements each session hook for the arcade. */
#include "arcade/screens/session_hooks.h"

#include "arcade/db/game_index.h"
#include "arcade/db/logs.h"
#include "arcade/policy/daily.h"
#include "arcade/policy/disk_quota.h"
#include "base/json.h"

/* A finished game is copied to the records, and perhaps to a table. */
enum { COPIES_TO_COME = 2, LAST_LINES = 256 * 1024 };

static bool may_record(void *context, uint64_t size, Problem *problem)
{
    const Lobby *lobby = context;
    QuotaUser user = {lobby->visitor->folder.text, lobby->visitor->address, COPIES_TO_COME * size};
    /* Play must not go on unsaved, or a visitor could undo it by resuming from the file's end. */
    if (size > LARGEST_VISITORS_FILE - LAST_LINES)
        return problem_set(problem, "this game's recording is as long as one may be here");
    disk_make_room(lobby->arcade, &user);
    return disk_has_room(lobby->arcade, &user, problem);
}

static void announce(void *context, const Run *run, const char *path)
{
    slot_announce(((const Lobby *)context)->slot, run ? run->game->name : NULL, run, path);
}

static bool counts(void *context, const Run *run)
{
    bool is_in_time = daily_counts(run);
    if (!is_in_time)
        app_notice(((const Lobby *)context)->app,
                   "This game's day is over, so it counts as practice");
    return is_in_time;
}

static DailyPlayer daily_player_of(const Lobby *lobby)
{
    return (DailyPlayer){lobby->arcade, lobby->visitor, &lobby->app->preferences,
                         &lobby->app->sessions};
}

static bool enter(void *context, const Session *session)
{
    DailyPlayer player = daily_player_of(context);
    Problem warning;
    bool entered = daily_enter(&player, session, &warning);
    if (!entered)
        player_store_warn_of_disk(&player.sessions->store, &warning);
    return entered;
}

/* Logs a finished game, but not a lesson, puzzle or single stage. The line has no seed, so it gives
 * no daily game away. */
static void log_game(void *context, const Session *session)
{
    const Lobby *lobby = context;
    const Run *run = &session->run;
    const Meta *meta = &run->meta;
    Text line = {0};
    if (meta->kind.single_stage || run_outcome(run, 0).frame == 0)
        return;
    game_line_begin(&line, run,
                    meta->kind.contest == CONTEST_RACE
                        ? "race"
                        : game_entry_kind_names[game_entry_kind_of(run)],
                    session->save.file.id);
    json_string_field(&line, "player", lobby->visitor->account.name);
    json_number_field(&line, "score", (int64_t)session->result.score);
    json_string_field(&line, "daily", *meta->kind.daily ? meta->kind.daily : NULL);
    if (session->result.rank >= 0)
        json_number_field(&line, "rank", session->result.rank + 1);
    if (lobby->race_place)
        json_number_field(&line, "place", lobby->race_place);
    if (meta->timing.began) {
        json_number_field(&line, "seconds", (int64_t)meta->timing.took * MILLISECOND / SECOND);
        json_number_field(&line, "pauses", (int64_t)meta->timing.pauses);
        json_number_field(&line, "paused_seconds",
                          (int64_t)meta->timing.paused * MILLISECOND / SECOND);
    }
    game_line_end(lobby->arcade, &line);
}

static Session *start_daily(void *context, const Game *game, Problem *problem)
{
    const Lobby *lobby = context;
    DailyPlayer player = daily_player_of(lobby);
    Session *session = daily_start(&player, game, problem);
    if (session && lobby->visitor->is_guest)
        app_notice(lobby->app, "This is practice: the day's own game is for those with an SSH key");
    return session;
}

static void show_scores(void *context, const Game *game)
{
    (void)context, (void)game; /* PLACEHOLDER */
}

void session_hooks_install(Lobby *lobby)
{
    App *app = lobby->app;
    SessionHooks *hooks = &app->sessions.hooks;
    *hooks = (SessionHooks){.context = lobby,
                            .wall_clock = clock_wall,
                            .may_record = may_record,
                            .playing = announce,
                            .counts = counts,
                            .enters = enter,
                            .finished = log_game};
    /* Guests cannot be told apart, so they share one row of a table. */
    copy_string(hooks->name, NAME_SIZE,
                lobby->visitor->is_guest ? GUEST : lobby->visitor->account.name);
    static ArcadeHooks arcade; /* PLACEHOLDER */
    arcade =
        (ArcadeHooks){.context = lobby, .start_daily = start_daily, .open_scores = show_scores};
    app->arcade = &arcade;
}
