/* The arcade's side of each hook. */
#include "arcade/lobby/house_rules.h"

#include "arcade/daily.h"
#include "arcade/disk.h"
#include "arcade/lobby/scores.h"
#include "arcade/logs.h"
#include "base/json.h"

/* A finished game is copied to the records, and perhaps to a table. */
enum { COPIES_TO_COME = 2, LAST_LINES = 256 * 1024 };

static bool may_record(void *context, uint64_t size, Problem *problem)
{
    const Hall *hall = context;
    Tenant tenant = {hall->visitor->folder.text, hall->visitor->address, COPIES_TO_COME * size};
    /* Play that went on unsaved could be taken back, by resuming from where the file stops. */
    if (size > LARGEST_VISITORS_FILE - LAST_LINES)
        return problem_set(problem, "this game's recording is as long as one may be here");
    disk_make_room(hall->arcade, &tenant);
    return disk_has_room(hall->arcade, &tenant, problem);
}

static void announce(void *context, const Run *run, const char *path)
{
    booth_announce(((const Hall *)context)->booth, run ? run->game->name : NULL, run, path);
}

static bool counts(void *context, const Run *run)
{
    bool is_in_time = daily_counts(run);
    if (!is_in_time)
        app_notice(((const Hall *)context)->app,
                   "This game's day is over, so it counts as practice");
    return is_in_time;
}

static Contestant contestant_in(const Hall *hall)
{
    return (Contestant){hall->arcade, hall->visitor, &hall->app->preferences, &hall->app->sessions};
}

static bool enter(void *context, const Session *session)
{
    Contestant contestant = contestant_in(context);
    Problem warning;
    bool entered = daily_enter(&contestant, session, &warning);
    if (!entered)
        player_store_warn_of_disk(&contestant.sessions->store, &warning);
    return entered;
}

/* Lessons, puzzles and single stages are not games. The line has no seed, so it spoils nothing. */
static void log_game(void *context, const Session *session)
{
    const Hall *hall = context;
    const Run *run = &session->run;
    const Meta *meta = &run->meta;
    Text line = {0};
    if (meta->kind.single_stage || run_outcome(run, 0).frame == 0)
        return;
    game_line_begin(&line, run,
                    meta->kind.contest == CONTEST_RACE ? "race"
                                                       : exhibit_kinds[exhibit_kind_of(run)],
                    session->save.file.id);
    json_string_field(&line, "player", hall->visitor->account.name);
    json_number_field(&line, "score", (int64_t)session->result.score);
    json_string_field(&line, "daily", *meta->kind.daily ? meta->kind.daily : NULL);
    if (session->result.rank >= 0)
        json_number_field(&line, "rank", session->result.rank + 1);
    if (hall->race_place)
        json_number_field(&line, "place", hall->race_place);
    if (meta->timing.began) {
        json_number_field(&line, "seconds", (int64_t)meta->timing.took * MILLISECOND / SECOND);
        json_number_field(&line, "pauses", (int64_t)meta->timing.pauses);
        json_number_field(&line, "paused_seconds",
                          (int64_t)meta->timing.paused * MILLISECOND / SECOND);
    }
    game_line_end(hall->arcade, &line);
}

static Session *start_daily(void *context, const Game *game, Problem *problem)
{
    const Hall *hall = context;
    Contestant contestant = contestant_in(hall);
    Session *session = daily_start(&contestant, game, problem);
    if (session && hall->visitor->is_guest)
        app_notice(hall->app, "This is practice: the day's own game is for those with an SSH key");
    return session;
}

static void show_scores(void *context, const Game *game)
{
    scores_run(context, game);
}

void house_rules_apply(Hall *hall)
{
    App *app = hall->app;
    SessionHooks *hooks = &app->sessions.hooks;
    *hooks = (SessionHooks){.context = hall,
                            .wall_clock = clock_wall,
                            .may_record = may_record,
                            .playing = announce,
                            .counts = counts,
                            .enters = enter,
                            .finished = log_game};
    /* Guests cannot be told apart, so they share one row of a table. */
    copy_string(hooks->name, NAME_SIZE,
                hall->visitor->is_guest ? GUEST : hall->visitor->account.name);
    app->host = (ScreenHooks){hall, start_daily, show_scores};
}
