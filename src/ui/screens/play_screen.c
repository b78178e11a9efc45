/* Steering a session from the terminal. */
#include "ui/screens/play_screen.h"

#include "ui/screens/help.h"
#include "ui/screens/settings_screen.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/panel.h"

#include <stdio.h>

#define READY_TIME (3 * SECOND / 2)
#define COUNT_SHOWN_EVERY (100 * MILLISECOND)

Helm helm_take(App *app, Session *session)
{
    session->presenter.listener = app->listener;
    return (Helm){.app = app, .session = session};
}

/* Settings, the window's size and the terminal's answers all bear on these. */
static void refresh_keys(Helm *helm)
{
    App *app = helm->app;
    Session *session = helm->session;
    View *view = &session->presenter.view;
    helm->keymap = preferred_keymap(&app->preferences, session->run.game);
    helm->hint = help_hint(app, session->run.game, session->live.humans);
    helm->menu_key = keymap_hint(&helm->keymap, "{pause}");
    helm->hurry_key = keymap_hint(&helm->keymap, "{fire}");
    helm->forfeit_key = keymap_hint(&helm->keymap, "{forfeit}");
    view->hint = helm->hint.text;
    view->keys = (KeyHints){helm->menu_key.text, helm->hurry_key.text, helm->forfeit_key.text};
    live_set_key_mode(&session->live, app_key_mode(app), terminal_has_releases());
}

static Nanos seen_at(const Helm *helm, Input input)
{
    return input.read_at - app_lag_allowed(helm->app, input.lag);
}

static void draw_game(void *context)
{
    Helm *helm = context;
    Session *session = helm->session;
    presenter_draw(&session->presenter, live_shown(&session->live), session->run.state, clock_now(),
                   helm->app->canvas);
}

/* What lies behind a card or menu that can stay up for as long as the player likes. */
static void draw_still_game(void *context)
{
    const Helm *helm = context;
    Canvas *canvas = helm->app->canvas;
    if (session_is_timed(helm->session))
        canvas_text_centred(canvas, canvas_bounds(canvas), canvas->height - 1, STYLE_DIM,
                            "A ranked game shows only while it runs");
    else
        draw_game(context);
}

static void draw_card(const Helm *helm)
{
    const Session *session = helm->session;
    const Game *game = session->run.game;
    Outcome outcome = run_outcome(&session->run, session->live.seat);
    const char *const *aim = helm->card_aim ? helm->card_aim : game->info->aim;
    char prompt[48] = "press a key to start";
    if (helm->ready_until == helm->starts_at)
        snprintf(prompt, sizeof prompt, "GO IN %d",
                 (int)((helm->starts_at - clock_now()) / SECOND) + 1);
    else if (helm->ready_until != NEVER)
        snprintf(prompt, sizeof prompt, outcome.level ? "LEVEL %d" : "here we go", outcome.level);
    help_draw_ready(helm->app, game, session->live.humans, helm->card_note,
                    outcome.frame == 0 && helm->ready_until == NEVER ? aim : NULL, prompt);
}

static void draw(Helm *helm)
{
    const Run *run = &helm->session->run;
    /* A mine of one's own may be sized up before its first frame. */
    bool is_still = helm->ready_until == NEVER && session_is_timed(helm->session) &&
                    (run->meta.contest || run_outcome(run, 0).frame > 0);
    if (helm->before_picture)
        helm->before_picture(helm->context);
    canvas_clear(helm->app->canvas);
    (is_still ? draw_still_game : draw_game)(helm);
    if (helm->ready_until && (is_still || !helm->session->presenter.view.small_map))
        draw_card(helm);
    app_show(helm->app);
}

static void go_on(Helm *helm)
{
    helm->ready_until = clock_now() < helm->starts_at ? helm->starts_at : 0;
    refresh_keys(helm);
    if (!helm->ready_until)
        session_go(helm->session, helm->app->preferences.values[PREFER_SPEED], clock_now());
}

static bool has_room(Helm *helm)
{
    Problem refusal;
    if (save_has_room(&helm->session->save, &refusal))
        return true;
    app_notice(helm->app, refusal.text);
    return false;
}

/* `why` is given if the game has paused itself. */
static void pause_game(Helm *helm, Nanos seen, const char *why)
{
    enum { GO_ON, HELP, SETTINGS, GIVE_UP, TITLE, QUIT, ITEMS };
    MenuItem items[ITEMS] = {[GO_ON] = {.text = "Go on"},
                             [HELP] = {.text = "Help", .action = ACT_HELP},
                             [SETTINGS] = {.key = 'o', .text = "Settings"},
                             [GIVE_UP] = {.key = 'g', .text = "Give up"},
                             [TITLE] = {.key = 't', .text = "Title screen (keeps the game)"},
                             [QUIT] = {.key = 'q', .text = "Quit (keeps the game)"}};
    App *app = helm->app;
    Session *session = helm->session;
    Menu menu = {"PAUSED",        why,  items, ITEMS, GO_ON, session->run.game,
                 draw_still_game, helm, NULL};
    if (helm->way_back) {
        copy_string(items[TITLE].text, sizeof items->text, helm->way_back);
        copy_string(items[QUIT].text, sizeof items->text, "Quit");
    }
    session_pause(session, seen);
    int choice;
    while ((choice = menu_run(app, &menu)) == HELP || choice == SETTINGS ||
           (choice <= GO_ON && !app->quitting && !has_room(helm))) {
        if (choice == HELP)
            help_run(app, session->run.game, session->live.humans);
        else if (choice == SETTINGS)
            settings_screen_run(app, session->run.game);
        refresh_keys(helm);
    }
    helm->course = choice == GIVE_UP ? COURSE_GIVEN_UP : choice == TITLE ? COURSE_LEFT : COURSE_ON;
    app->quitting |= choice == QUIT;
    helm->had_key = true;
    if (helm->course == COURSE_ON && !app->quitting)
        go_on(helm);
}

/* The game stands still while the window is too small. */
static void wait_for_room(Helm *helm)
{
    bool was_running = !helm->ready_until && !helm->session->run.game->turn_based;
    session_pause(helm->session, NEVER);
    while (!app_fits(helm->app) && !helm->app->quitting) {
        app_show(helm->app);
        app_wait(helm->app, NEVER, -1);
    }
    refresh_keys(helm);
    if (was_running)
        pause_game(helm, NEVER, "The window was too small");
    else if (helm->ready_until)
        helm->ready_until = NEVER;
    else
        go_on(helm);
}

static void end_stage(Helm *helm, Input input)
{
    helm->stale_key = terminal_has_releases() ? 0 : input.key.code;
    helm->course = run_is_over(&helm->session->run) ? COURSE_OVER : COURSE_FRESH_START;
}

static void take_key(Helm *helm, Input input)
{
    App *app = helm->app;
    Session *session = helm->session;
    Binding binding = keymap_find(&helm->keymap, input.key.code);
    Action fresh = freshly_pressed(input) ? binding.action : ACT_NOTHING;
    helm->had_key |= pressed(input) != 0;
    if (fresh == ACT_PAUSE) {
        pause_game(helm, seen_at(helm, input), NULL);
    } else if (fresh == ACT_HELP) {
        session_pause(session, seen_at(helm, input));
        help_run(app, session->run.game, session->live.humans);
        if (helm->ready_until)
            helm->ready_until = NEVER;
        else
            go_on(helm);
    } else if (fresh == ACT_MUTE) {
        app_toggle_mute(app);
    } else if (fresh == ACT_MAP && session->run.game->info->has_map) {
        session->presenter.view.small_map ^= true;
    } else if (fresh == ACT_FIRE && !helm->ready_until && session_may_hurry(session)) {
        session_hurry(session, input.read_at);
        end_stage(helm, input);
    } else if (fresh == ACT_FORFEIT && !helm->ready_until &&
               session_forfeit(session, input.read_at)) {
        end_stage(helm, input);
    } else if (input.key.stroke != STROKE_PASTE) {
        Press press = {binding.second && session->live.humans > 1, binding.action, input.key.stroke,
                       seen_at(helm, input)};
        /* On the card fire means "go", and a stick underfoot would be a poor start. */
        if (!helm->ready_until || binding.action != ACT_FIRE)
            live_key(&session->live, press, input.read_at);
        if (helm->ready_until && freshly_pressed(input))
            go_on(helm);
    }
}

static void take_input(Helm *helm)
{
    static const char *const absences[] = {[AWAY_UNFOCUSED] = "The window lost the focus",
                                           [AWAY_SILENT] = "The terminal stopped answering",
                                           [AWAY_SUSPENDED] = "The game was suspended"};
    App *app = helm->app;
    Live *live = &helm->session->live;
    Nanos now = clock_now(), wake = helm->ready_until ? helm->ready_until : live_due(live, now);
    Input input =
        app_wait(app, now < helm->starts_at ? earlier(wake, now + COUNT_SHOWN_EVERY) : wake, -1);
    Nanos patience = app->preferences.values[PREFER_PAUSE_AFTER] * SECOND;
    bool real_time = !helm->session->run.game->turn_based;
    if (app->quitting)
        return;
    if (real_time && input.kind == INPUT_AWAY)
        pause_game(helm, NEVER, absences[input.absence]);
    else if (real_time && live->running && clock_now() - live->due > patience)
        pause_game(helm, NEVER, "The game was held up");
    else if (input.kind == INPUT_KEY)
        take_key(helm, input);
    else if (input.kind == INPUT_REDRAW)
        refresh_keys(helm);
}

/* Whether another picture will follow soon in any case. */
static bool is_moving(const Helm *helm)
{
    return helm->session->live.running && !helm->session->run.game->turn_based;
}

static void run_what_is_due(Helm *helm)
{
    Session *session = helm->session;
    if (helm->ready_until && clock_now() >= helm->ready_until)
        go_on(helm);
    if (helm->ready_until)
        return;
    session->live.lag = app_lag_allowed(helm->app, terminal_worst_lag());
    Nanos now = clock_now();
    if (helm->app->is_hosted && is_moving(helm) && now >= session->live.due)
        throttle_note(&helm->app->throttle, now - session->live.due);
    session_advance(session, now);
    if (run_is_over(&session->run))
        helm->course = COURSE_OVER;
    else if (!session->live.running)
        helm->course = COURSE_FRESH_START;
    else if (!has_room(helm))
        pause_game(helm, NEVER, "There is no room to save more");
}

Course steer(Helm *helm, Beginning beginning)
{
    App *app = helm->app;
    Session *session = helm->session;
    if (run_is_over(&session->run))
        return COURSE_OVER;
    helm->course = COURSE_ON;
    helm->had_key = false;
    helm->ready_until = beginning == BEGIN_SOON ? clock_now() + READY_TIME : NEVER;
    if (helm->starts_at)
        helm->ready_until = helm->starts_at;
    refresh_keys(helm);
    if (beginning == BEGIN_PAUSED)
        pause_game(helm, NEVER, NULL);
    else if (session->run.game->turn_based)
        go_on(helm);

    while (helm->course == COURSE_ON && !app->quitting) {
        if (!app_fits(app)) {
            wait_for_room(helm);
            continue;
        }
        if (!is_moving(helm) || throttle_allows(&app->throttle, clock_now()))
            draw(helm);
        take_input(helm);
        if (helm->course == COURSE_ON && !app->quitting && app_fits(app))
            run_what_is_due(helm);
    }
    session_halt(session, NEVER);
    helm->last_race = session->presenter.view.race;
    return helm->course == COURSE_ON ? COURSE_LEFT : helm->course;
}
