/* The runner's loop is the usual one, with the others put into each picture. */
#include "arcade/lobby/race.h"

#include "arcade/shadows.h"
#include "play/game_setup.h"
#include "ui/screens/play_screen.h"
#include "ui/widgets/panel.h"

#include <stdio.h>
#include <unistd.h>

#define LEAST_SLIP (250 * MILLISECOND) /* less is a busy host's slowness to wake, and no pause */
#define LINGER (3 * SECOND / 2)

typedef struct {
    Session *session;
    Shadows shadows;
    Nanos slip; /* how far pauses have put the game behind the race's clock */
} Running;

static void report_progress(Running *running)
{
    Heat *heat = running->shadows.heat;
    const LiveGame *live = &running->session->live;
    const Run *run = live->run;
    const Runner *own = &heat->runners[heat->lane];
    bool has_ended = tally_stages(&run->tracker->tally) > 0;
    if (own->fate != FATE_DIGGING)
        return;
    if (live->running && !has_ended)
        running->slip = live->due - heat->starts_at -
                        (Nanos)run->game->outcome(live_shown(live), 0).frame * live->frame_time;
    StageReport report =
        has_ended ? run->tracker->last.report : run->game->stages->report(run->state);
    Nanos time =
        (Nanos)report.frames * live->frame_time + (running->slip < LEAST_SLIP ? 0 : running->slip);
    bool is_a_feat = report.cleared || (uint64_t)report.found != own->found;
    if (has_ended || is_a_feat)
        heat_report(heat,
                    !has_ended       ? FATE_DIGGING
                    : report.cleared ? FATE_HOME
                                     : FATE_LOST,
                    (uint64_t)report.found, is_a_feat ? (uint64_t)(time / MILLISECOND) : own->ms);
}

static void keep_up(void *context)
{
    Running *running = context;
    report_progress(running);
    shadows_advance(&running->shadows, clock_now());
    running->session->presenter.view.rivals.live_race =
        shadows_around(&running->shadows, running->shadows.heat->lane);
}

void race_run(Hall *hall, Heat *heat)
{
    App *app = hall->app;
    Problem problem;
    Run plan;
    if (!plan_with_settings(&app->preferences, &heat->settings, &plan, &problem)) {
        heat_report(heat, FATE_LEFT, 0, 0);
        app_notice(app, problem.text);
        return;
    }
    plan.meta.kind.contest = CONTEST_RACE;
    Session *session = session_start(&app->sessions, &plan, -1);
    Running running = {session, .shadows.heat = heat};
    if (link(save_path(&session->save).text, heat_recording(heat, heat->lane).text) != 0)
        app_notice(app, "This game is not being saved, so the others will not see your ghost");
    char note[48];
    snprintf(note, sizeof note, "A race of %d: first home wins", heat_count(heat));
    PlayScreen play = play_screen_create(app, session);
    play.way_back = "Leave the race";
    play.card_note = note;
    play.starts_at = heat->starts_at;
    play.before_picture = keep_up;
    play.context = &running;
    play_screen_run(&play, BEGIN_SOON);

    report_progress(&running);
    const Runner *own = &heat->runners[heat->lane];
    if (own->fate == FATE_DIGGING)
        heat_report(heat, FATE_LEFT, own->found, own->ms);
    session->presenter.view.rivals.live_race = (LiveRace){0};
    heat_refresh(heat);
    hall->race_place = own->fate == FATE_HOME ? heat_place(heat, heat->lane) : 0;
    if (run_outcome(&session->run, 0).frame > 0)
        session_finish(session);
    hall->race_place = 0;
    session_close(session);
    shadows_free(&running.shadows);
}

static bool is_worth_watching(const Shadows *shadows, int lane)
{
    const Shadow *shadow = &shadows->shadows[lane];
    Fate fate = shadows->heat->runners[lane].fate;
    return shadow->state && !shadow_has_finished(shadow) &&
           (fate == FATE_DIGGING ||
            (fate != FATE_LEFT && shadow->frame < shadow->reader.games->inputs.length));
}

/* The next lane round in which there is something to see, or NO_LANE. */
static int lane_after(const Shadows *shadows, int lane)
{
    for (int step = 1; step <= MAX_SEATS; step++)
        if (is_worth_watching(shadows, (lane + step) % MAX_SEATS))
            return (lane + step) % MAX_SEATS;
    return NO_LANE;
}

static void turn_to(Shadows *shadows, Presenter *presenter, int lane)
{
    static const Meta nothing_noted = {0};
    presenter_start(presenter, shadows->heat->settings.game, &nothing_noted,
                    shadows->shadows[lane].state, 0);
    shadows->presenter = presenter;
    shadows->watched = lane;
}

static void draw_watched(App *app, Shadows *shadows, const Keymap *keymap)
{
    Canvas *canvas = app->canvas;
    canvas_clear(canvas);
    if (!shadows->presenter) {
        draw_keys_centred(canvas, canvas_bounds(canvas), canvas->height / 2,
                          "The race is about to begin");
    } else if (app_fits(app)) {
        const void *state = shadows->shadows[shadows->watched].state;
        shadows->presenter->view.rivals.live_race = shadows_around(shadows, shadows->watched);
        presenter_draw(shadows->presenter, state, state, clock_now(), canvas);
        canvas_unclip(canvas);
        draw_keys_centred(canvas, canvas_bounds(canvas), canvas->spare_row,
                          keymap_hint(keymap, " %s  [Tab] next  {q} back ",
                                      shadows->heat->runners[shadows->watched].name)
                              .text);
    }
    app_show(app);
}

void race_watch(App *app, Heat *heat)
{
    Shadows shadows = {.heat = heat};
    Presenter presenter = {.listener = app->listener};
    Keymap keymap = app->preferences.keymap;
    keymap_add_commands(&keymap, "q");
    Nanos moves_on_at = 0, due = clock_now();
    for (bool wants_next = false; !app->quitting;) {
        Nanos now = clock_now();
        shadows_advance(&shadows, now);
        if (shadows.presenter && is_worth_watching(&shadows, shadows.watched))
            moves_on_at = now + LINGER;
        int next = lane_after(&shadows, shadows.presenter ? shadows.watched : MAX_SEATS - 1);
        if (next != NO_LANE && (wants_next || now >= moves_on_at))
            turn_to(&shadows, &presenter, next);
        else if (now >= moves_on_at && !heat_is_on(heat))
            break;
        draw_watched(app, &shadows, &keymap);
        due = now < due ? due : later(due + heat->settings.game->frame_time, now);
        int code = freshly_pressed(app_wait(app, due, -1));
        wants_next = code == K_TAB;
        if (code == K_ESCAPE || keymap_find(&keymap, code).command == 'q')
            break;
    }
    app_silence(app);
    shadows_free(&shadows);
}
