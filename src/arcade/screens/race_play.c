/* Runs the ordinary play screen with the other runners as ghosts, and the spectator's screen. */
#include "arcade/screens/race_play.h"

#include "arcade/screens/live_ghosts.h"
#include "play/game_setup.h"
#include "ui/screens/play_screen.h"
#include "ui/widgets/panel.h"

#include <stdio.h>
#include <unistd.h>

#define LEAST_SLIP (250 * MILLISECOND) /* less is a busy host waking late, and not a pause */
#define LINGER (3 * SECOND / 2)

typedef struct {
    Session *session;
    LiveGhosts ghosts;
    Nanos slip; /* how far pauses have put the game behind the race's clock */
} RacePlay;

static void report_progress(RacePlay *running)
{
    Race *race = running->ghosts.race;
    const LiveGame *live = &running->session->live;
    const Run *run = live->run;
    const Runner *own = &race->runners[race->lane];
    bool has_ended = tally_stages(&run->tracker->tally) > 0;
    if (own->status != RUNNER_DIGGING)
        return;
    if (live->running && !has_ended)
        running->slip = live->due - race->starts_at -
                        (Nanos)run->game->outcome(live_shown(live), 0).frame * live->frame_time;
    StageReport report =
        has_ended ? run->tracker->last.report : run->game->stages->report(run->state);
    Nanos time =
        (Nanos)report.frames * live->frame_time + (running->slip < LEAST_SLIP ? 0 : running->slip);
    bool has_progressed = report.cleared || (uint64_t)report.found != own->found;
    if (has_ended || has_progressed)
        race_report(race,
                    !has_ended       ? RUNNER_DIGGING
                    : report.cleared ? RUNNER_HOME
                                     : RUNNER_LOST,
                    (uint64_t)report.found,
                    has_progressed ? (uint64_t)(time / MILLISECOND) : own->ms);
}

static void update_ghosts(void *context)
{
    RacePlay *running = context;
    report_progress(running);
    live_ghosts_advance(&running->ghosts, clock_now());
    running->session->presenter.view.rivals.live_race =
        live_ghosts_seen_from(&running->ghosts, running->ghosts.race->lane);
}

void race_play(Lobby *lobby, Race *race)
{
    App *app = lobby->app;
    Problem problem;
    Run plan;
    if (!plan_with_settings(&app->preferences, &race->settings, &plan, &problem)) {
        race_report(race, RUNNER_LEFT, 0, 0);
        app_notice(app, problem.text);
        return;
    }
    plan.meta.kind.contest = CONTEST_RACE;
    Session *session = session_start(&app->sessions, &plan, -1);
    RacePlay running = {session, .ghosts.race = race};
    if (link(save_path(&session->save).text, race_recording(race, race->lane).text) != 0)
        app_notice(app, "This game is not being saved, so the others will not see your ghost");
    char note[48];
    snprintf(note, sizeof note, "A race of %d: first home wins", race_count(race));
    PlayScreen play = play_screen_create(app, session);
    play.way_back = "Leave the race";
    play.card_note = note;
    play.starts_at = race->starts_at;
    play.before_picture = update_ghosts;
    play.context = &running;
    play_screen_run(&play, BEGIN_SOON);

    report_progress(&running);
    const Runner *own = &race->runners[race->lane];
    if (own->status == RUNNER_DIGGING)
        race_report(race, RUNNER_LEFT, own->found, own->ms);
    session->presenter.view.rivals.live_race = (LiveRace){0};
    race_refresh(race);
    lobby->race_place = own->status == RUNNER_HOME ? race_place(race, race->lane) : 0;
    if (run_outcome(&session->run, 0).frame > 0)
        session_finish(session);
    lobby->race_place = 0;
    session_close(session);
    live_ghosts_free(&running.ghosts);
}

static bool is_worth_watching(const LiveGhosts *ghosts, int lane)
{
    const LiveGhost *ghost = &ghosts->lanes[lane];
    RunnerStatus status = ghosts->race->runners[lane].status;
    return ghost->state && !live_ghost_has_finished(ghost) &&
           (status == RUNNER_DIGGING ||
            (status != RUNNER_LEFT && ghost->frame < ghost->reader.games->inputs.length));
}

/* Returns the next lane that has something to show, wrapping round, or NO_LANE. */
static int lane_after(const LiveGhosts *ghosts, int lane)
{
    for (int step = 1; step <= MAX_SEATS; step++)
        if (is_worth_watching(ghosts, (lane + step) % MAX_SEATS))
            return (lane + step) % MAX_SEATS;
    return NO_LANE;
}

static void watch_lane(LiveGhosts *ghosts, Presenter *presenter, int lane)
{
    static const Meta nothing_noted = {0};
    presenter_start(presenter, ghosts->race->settings.game, &nothing_noted,
                    ghosts->lanes[lane].state, 0);
    ghosts->presenter = presenter;
    ghosts->watched = lane;
}

static void draw_watched(App *app, LiveGhosts *ghosts, const Keymap *keymap)
{
    Canvas *canvas = app->canvas;
    canvas_clear(canvas);
    if (!ghosts->presenter) {
        draw_keys_centred(canvas, canvas_bounds(canvas), canvas->height / 2,
                          "The race is about to begin");
    } else if (app_fits(app)) {
        const void *state = ghosts->lanes[ghosts->watched].state;
        ghosts->presenter->view.rivals.live_race = live_ghosts_seen_from(ghosts, ghosts->watched);
        presenter_draw(ghosts->presenter, state, state, clock_now(), canvas);
        canvas_unclip(canvas);
        draw_keys_centred(canvas, canvas_bounds(canvas), canvas->spare_row,
                          keymap_hint(keymap, " %s  [Tab] next  {q} back ",
                                      ghosts->race->runners[ghosts->watched].name)
                              .text);
    }
    app_show(app);
}

void race_watch(App *app, Race *race)
{
    LiveGhosts ghosts = {.race = race};
    Presenter presenter = {.listener = app->listener};
    Keymap keymap = app->preferences.keymap;
    keymap_add_commands(&keymap, "q");
    Nanos moves_on_at = 0, due = clock_now();
    for (bool wants_next = false; !app->quitting;) {
        Nanos now = clock_now();
        live_ghosts_advance(&ghosts, now);
        if (ghosts.presenter && is_worth_watching(&ghosts, ghosts.watched))
            moves_on_at = now + LINGER;
        int next = lane_after(&ghosts, ghosts.presenter ? ghosts.watched : MAX_SEATS - 1);
        if (next != NO_LANE && (wants_next || now >= moves_on_at))
            watch_lane(&ghosts, &presenter, next);
        else if (now >= moves_on_at && !race_is_unfinished(race))
            break;
        draw_watched(app, &ghosts, &keymap);
        due = now < due ? due : later(due + race->settings.game->frame_time, now);
        int code = freshly_pressed(app_wait(app, due, -1));
        wants_next = code == K_TAB;
        if (code == K_ESCAPE || keymap_find(&keymap, code).command == 'q')
            break;
    }
    app_silence(app);
    live_ghosts_free(&ghosts);
}
