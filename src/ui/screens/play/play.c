/* The play screen's events: it passes keys to the session, and runs the frames that are due. */
#include "ui/screens/play/play.h"

#include "base/numbers.h"
#include "ui/screens/menus/game_help.h"
#include "ui/screens/play/play_picture.h"
#include "ui/screens/play/stopping.h"
#include "ui/steering_options.h"

/* In a single stage, the end card comes this soon after a death. */
#define DEATH_SHOWN_FOR (700 * MILLISECOND)

static bool is_real_time(const Play *play)
{
    return !play->session->run.game->turn_based;
}

static bool is_on_top(const Play *play)
{
    return screens_top(app_of(play)) == &play->game_screen.screen;
}

static bool is_running(const Play *play)
{
    return play->phase == PLAY_RUNNING && is_on_top(play);
}

/* Whether time passing would change anything. If not, the game need not pause itself. */
static bool depends_on_time(const Play *play)
{
    if (play->phase == PLAY_READY)
        return play->ready_until != NEVER;
    return play->phase == PLAY_RUNNING && is_real_time(play);
}

/* The settings and the terminal's answers both bear on the key mode. */
static void set_key_mode(Play *play)
{
    const App *app = app_of(play);
    live_set_key_mode(&play->session->live, app_key_mode(app), app->terminal.has_releases);
}

static void go(Play *play)
{
    const App *app = app_of(play);
    if (app->now < play->options.race.starts_at)
        return;
    play->phase = PLAY_RUNNING;
    session_go(play->session, app->preferences.values[PREFER_SPEED], app->now);
}

static bool died_in_single_stage(const Play *play)
{
    const Run *run = &play->session->run;
    return run->meta.kind.single_stage && !play->options.race.starts_at && run->tracker &&
           run->tracker->has_ended && !run->tracker->last.report.cleared;
}

static bool has_shown_death(const Play *play)
{
    const Run *run = &play->session->run;
    return died_in_single_stage(play) &&
           (Nanos)run->tracker->interlude_frames * run->game->frame_time >= DEATH_SHOWN_FOR;
}

static void run_frames_until(Play *play, Nanos time)
{
    App *app = app_of(play);
    Session *session = play->session;
    session->live.lag = app_lag_allowed(app, app->terminal.worst_lag);
    session_advance(session, time);

    if (run_is_over(&session->run) || !session->live.running || has_shown_death(play))
        play_end_stage(play, false);
    else if (!play_check_disk_quota(play))
        play_pause(play, NEVER, "There is no room to save more of this game.");
}

/* Runs the frames that were due while the game slept, so that a key acts in the frame after. */
static void catch_up(Play *play)
{
    const LiveGame *live = &play->session->live;
    Nanos until = earlier(app_of(play)->now, live->sleeps_until - 1);
    if (is_real_time(play) && until >= live->due)
        run_frames_until(play, until);
}

static int frames_without_picture(const Play *play)
{
    const LiveGame *live = &play->session->live;
    const Game *game = live->run->game;
    int throttled = (int)(play->picture_throttle.gap / live->frame_time);
    bool is_still = !play->shows_pixels && game->is_still_next_frame &&
                    game->is_still_next_frame(live_shown(live));
    return max_int(throttled, is_still ? 1 : 0);
}

static void run_due_frames(Play *play)
{
    App *app = app_of(play);
    LiveGame *live = &play->session->live;
    if (!is_real_time(play)) {
        run_frames_until(play, app->now);
        return;
    }
    app->host_is_busy = play->picture_throttle.gap > 0;
    Nanos lateness = app->now - live_due(live, app->now);
    if (lateness < 0) {
        app->keeps_picture = app->host_is_busy;
        return;
    }
    if (app->arcade) /* only there do many games share the machine */
        throttle_note(&play->picture_throttle, lateness);
    run_frames_until(play, app->now);
    if (is_running(play))
        live_skip_pictures(live, frames_without_picture(play));
}

static void steer(Screen *screen, Press press)
{
    Play *play = (Play *)screen;
    /* On the ready card, fire only starts the game, so that no dynamite is laid by it. */
    if (play->phase == PLAY_RUNNING || press.action != ACT_FIRE)
        live_key(&play->session->live, press, screen->app->now);
}

/* Returns false if the action has no meaning here but steering. */
static bool take_action(Play *play, Action action, const Event *event)
{
    App *app = app_of(play);
    Session *session = play->session;
    Nanos seen_at = game_screen_seen_at(&play->game_screen, event);
    bool has_started = play->phase == PLAY_RUNNING;
    if (action == ACT_PAUSE) {
        play_pause(play, seen_at, NULL);
    } else if (action == ACT_HELP) {
        play_halt(play, seen_at);
        game_help_open(app, session->run.game, session->live.humans);
    } else if (action == ACT_MAP && session->run.game->info->has_map) {
        session->presenter.view.options.small_map ^= true;
    } else if (action == ACT_FIRE && has_started && session_may_hurry(session)) {
        session_hurry(session, app->now);
        play_end_stage(play, false);
    } else if (action == ACT_FORFEIT && has_started && died_in_single_stage(play)) {
        play_restart(play);
    } else if (action == ACT_FORFEIT && has_started && session_forfeit(session, app->now)) {
        play_end_stage(play, true);
    } else {
        return false;
    }
    return true;
}

static void take_input(Play *play, const Event *event)
{
    bool is_click = event_is_click(event);
    bool is_press = is_click || (event->kind == EVENT_KEY && event->key.stroke == STROKE_PRESS);
    Action action = game_screen_action(&play->game_screen, event);
    play->had_key |= is_press;
    /* Between stages there is nothing to steer, so a click anywhere hurries, as fire does. */
    if (take_action(play, is_click ? ACT_FIRE : action, event))
        return;
    game_screen_steer(&play->game_screen, event);
    if (play->phase == PLAY_READY && is_press)
        go(play);
}

/* Returns why the game must pause itself, or NULL. */
static const char *reason_to_pause(const Play *play, const Event *event)
{
    static const char *const absences[] = {[AWAY_UNFOCUSED] = "The window lost the focus.",
                                           [AWAY_SILENT] = "The terminal stopped answering.",
                                           [AWAY_SUSPENDED] = "The game was suspended."};
    const App *app = app_of(play);
    const LiveGame *live = &play->session->live;
    Nanos patience = app->preferences.values[PREFER_PAUSE_AFTER] * SECOND;
    if (!depends_on_time(play))
        return NULL;
    if (event->kind == EVENT_AWAY)
        return absences[event->absence];
    if (!app_fits(app))
        return "The window was too small.";
    if (live->running && app->now - live->due > patience)
        return "The game was held up.";
    return NULL;
}

static void take_event(Screen *screen, const Event *event)
{
    Play *play = (Play *)screen;
    const char *reason = reason_to_pause(play, event);
    if (reason) {
        play_pause(play, NEVER, reason);
        return;
    }
    if (play->phase == PLAY_ENDED)
        return;

    set_key_mode(play);
    bool is_uncovered = event->kind == EVENT_SHOWN && play->phase == PLAY_RUNNING;
    bool ready_is_over = play->phase == PLAY_READY && screen->app->now >= play->ready_until;
    if (is_uncovered || ready_is_over)
        go(play);
    bool is_input = event->kind == EVENT_KEY || event->kind == EVENT_MOUSE;
    if (is_input && is_running(play)) {
        catch_up(play);
        if (!is_running(play)) /* the stage ended before the key came */
            return;
    }
    if (is_input)
        take_input(play, event);
    if (is_running(play))
        run_due_frames(play);
}

static Wake wake(const Screen *screen)
{
    const Play *play = (const Play *)screen;
    Nanos now = screen->app->now;
    if (play->phase == PLAY_RUNNING)
        return wake_at(live_due(&play->session->live, now));
    if (play->phase == PLAY_ENDED || play->ready_until == NEVER)
        return wake_at(NEVER);
    /* A countdown changes at each whole second before the start. */
    return wake_at(play->ready_until - later(play->ready_until - now - 1, 0) / SECOND * SECOND);
}

static void release(Screen *screen)
{
    play_release((Play *)screen);
}

static const ScreenType play_type = {
    .name = "Play",
    .take_event = take_event,
    .draw = play_picture_draw,
    .wake = wake,
    .release = release,
};

void play_open(App *app, Session *session, PlayOptions options)
{
    const Run *run = &session->run;
    Play *play = game_screen_open(app, &play_type, sizeof *play, run->game);
    play->game_screen.steer = steer;
    play->options = options;
    play->session = session;
    if (!campaign_stage_of(play) && !*run->meta.kind.daily)
        play->new_game_settings = run->settings;

    play_begin_stage(play, BEGIN_AT_A_KEY);
    if (run_is_over(run)) {
        play_end_stage(play, false);
    } else if (!session->is_new && run_outcome(run, 0).frame > 0) {
        play->phase = PLAY_RUNNING;
        play_pause(play, NEVER, NULL);
    }
}
