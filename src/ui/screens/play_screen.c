/* Steering a session from the terminal. */
#include "ui/screens/play_screen.h"

#include "ui/screens/help.h"
#include "ui/screens/settings_screen.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/panel.h"

#include <stdio.h>

#define READY_TIME (3 * SECOND / 2)
#define COUNT_SHOWN_EVERY (100 * MILLISECOND)

PlayScreen play_screen_create(App *app, Session *session)
{
    session->presenter.listener = app->listener;
    return (PlayScreen){.app = app, .session = session};
}

/* Settings, the window's size and the terminal's answers all bear on these. */
static void refresh_keys(PlayScreen *play)
{
    App *app = play->app;
    Session *session = play->session;
    View *view = &session->presenter.view;
    play->keymap = preferred_keymap(&app->preferences, session->run.game);
    play->hint = help_hint(app, session->run.game, session->live.humans);
    play->menu_key = keymap_hint(&play->keymap, "{pause}");
    play->hurry_key = keymap_hint(&play->keymap, "{fire}");
    play->forfeit_key = keymap_hint(&play->keymap, "{forfeit}");
    view->text.hint = play->hint.text;
    view->text.keys = (KeyHints){play->menu_key.text, play->hurry_key.text, play->forfeit_key.text};
    live_set_key_mode(&session->live, app_key_mode(app), terminal_has_releases());
}

static Nanos seen_at(const PlayScreen *play, Input input)
{
    return input.read_at - app_lag_allowed(play->app, input.lag);
}

static void draw_game(void *context)
{
    PlayScreen *play = context;
    Session *session = play->session;
    presenter_draw(&session->presenter, live_shown(&session->live), session->run.state, clock_now(),
                   play->app->canvas);
}

/* What lies behind a card or menu that can stay up for as long as the player likes. */
static void draw_still_game(void *context)
{
    const PlayScreen *play = context;
    Canvas *canvas = play->app->canvas;
    if (session_is_timed(play->session))
        canvas_text_centred(canvas, canvas_bounds(canvas), canvas->height - 1, STYLE_DIM,
                            "A ranked game shows only while it runs");
    else
        draw_game(context);
}

static void draw_card(const PlayScreen *play)
{
    const Session *session = play->session;
    const Game *game = session->run.game;
    Outcome outcome = run_outcome(&session->run, session->live.seat);
    const char *const *aim = play->card_aim ? play->card_aim : game->info->aim;
    char prompt[48] = "press a key to start";
    if (play->ready_until == play->starts_at)
        snprintf(prompt, sizeof prompt, "GO IN %d",
                 (int)((play->starts_at - clock_now()) / SECOND) + 1);
    else if (play->ready_until != NEVER)
        snprintf(prompt, sizeof prompt, outcome.level ? "LEVEL %d" : "here we go", outcome.level);
    help_draw_ready(play->app, game, session->live.humans, play->card_note,
                    outcome.frame == 0 && play->ready_until == NEVER ? aim : NULL, prompt);
}

static void draw(PlayScreen *play)
{
    const Run *run = &play->session->run;
    /* A mine of one's own may be sized up before its first frame. */
    bool is_still = play->ready_until == NEVER && session_is_timed(play->session) &&
                    (run->meta.kind.contest || run_outcome(run, 0).frame > 0);
    if (play->before_picture)
        play->before_picture(play->context);
    canvas_clear(play->app->canvas);
    (is_still ? draw_still_game : draw_game)(play);
    if (play->ready_until && (is_still || !play->session->presenter.view.options.small_map))
        draw_card(play);
    app_show(play->app);
}

static void go_on(PlayScreen *play)
{
    play->ready_until = clock_now() < play->starts_at ? play->starts_at : 0;
    refresh_keys(play);
    if (!play->ready_until)
        session_go(play->session, play->app->preferences.values[PREFER_SPEED], clock_now());
}

static bool has_room(PlayScreen *play)
{
    Problem refusal;
    if (save_has_room(&play->session->save, &refusal))
        return true;
    app_notice(play->app, refusal.text);
    return false;
}

/* `why` is given if the game has paused itself. */
static void pause_game(PlayScreen *play, Nanos seen, const char *why)
{
    enum { GO_ON, HELP, SETTINGS, GIVE_UP, TITLE, QUIT, ITEMS };
    MenuItem items[ITEMS] = {[GO_ON] = {.text = "Go on"},
                             [HELP] = {.text = "Help", .action = ACT_HELP},
                             [SETTINGS] = {.key = 'o', .text = "Settings"},
                             [GIVE_UP] = {.key = 'g', .text = "Give up"},
                             [TITLE] = {.key = 't', .text = "Title screen (keeps the game)"},
                             [QUIT] = {.key = 'q', .text = "Quit (keeps the game)"}};
    App *app = play->app;
    Session *session = play->session;
    Menu menu = {"PAUSED",        why,  items, ITEMS, GO_ON, session->run.game,
                 draw_still_game, play, NULL};
    if (play->way_back) {
        copy_string(items[TITLE].text, sizeof items->text, play->way_back);
        copy_string(items[QUIT].text, sizeof items->text, "Quit");
    }
    session_pause(session, seen);
    int choice;
    while ((choice = menu_run(app, &menu)) == HELP || choice == SETTINGS ||
           (choice <= GO_ON && !app->quitting && !has_room(play))) {
        if (choice == HELP)
            help_run(app, session->run.game, session->live.humans);
        else if (choice == SETTINGS)
            settings_screen_run(app, session->run.game);
        refresh_keys(play);
    }
    play->exit_reason = choice == GIVE_UP ? PLAY_GIVEN_UP
                        : choice == TITLE ? PLAY_LEFT
                                          : PLAY_GOES_ON;
    app->quitting |= choice == QUIT;
    play->had_key = true;
    if (play->exit_reason == PLAY_GOES_ON && !app->quitting)
        go_on(play);
}

/* The game stands still while the window is too small. */
static void wait_for_room(PlayScreen *play)
{
    bool was_running = !play->ready_until && !play->session->run.game->turn_based;
    session_pause(play->session, NEVER);
    while (!app_fits(play->app) && !play->app->quitting) {
        app_show(play->app);
        app_wait(play->app, NEVER, -1);
    }
    refresh_keys(play);
    if (was_running)
        pause_game(play, NEVER, "The window was too small");
    else if (play->ready_until)
        play->ready_until = NEVER;
    else
        go_on(play);
}

static void end_stage(PlayScreen *play, Input input)
{
    play->stale_key = terminal_has_releases() ? 0 : input.key.code;
    play->exit_reason = run_is_over(&play->session->run) ? PLAY_OVER : PLAY_FRESH_START;
}

static void take_key(PlayScreen *play, Input input)
{
    App *app = play->app;
    Session *session = play->session;
    Binding binding = keymap_find(&play->keymap, input.key.code);
    Action fresh = freshly_pressed(input) ? binding.action : ACT_NOTHING;
    play->had_key |= pressed(input) != 0;
    if (fresh == ACT_PAUSE) {
        pause_game(play, seen_at(play, input), NULL);
    } else if (fresh == ACT_HELP) {
        session_pause(session, seen_at(play, input));
        help_run(app, session->run.game, session->live.humans);
        if (play->ready_until)
            play->ready_until = NEVER;
        else
            go_on(play);
    } else if (fresh == ACT_MUTE) {
        app_toggle_mute(app);
    } else if (fresh == ACT_MAP && session->run.game->info->has_map) {
        session->presenter.view.options.small_map ^= true;
    } else if (fresh == ACT_FIRE && !play->ready_until && session_may_hurry(session)) {
        session_hurry(session, input.read_at);
        end_stage(play, input);
    } else if (fresh == ACT_FORFEIT && !play->ready_until &&
               session_forfeit(session, input.read_at)) {
        end_stage(play, input);
    } else if (input.key.stroke != STROKE_PASTE) {
        Press press = {binding.second && session->live.humans > 1, binding.action, input.key.stroke,
                       seen_at(play, input)};
        /* On the card fire means "go", and a stick underfoot would be a poor start. */
        if (!play->ready_until || binding.action != ACT_FIRE)
            live_key(&session->live, press, input.read_at);
        if (play->ready_until && freshly_pressed(input))
            go_on(play);
    }
}

static void take_input(PlayScreen *play)
{
    static const char *const absences[] = {[AWAY_UNFOCUSED] = "The window lost the focus",
                                           [AWAY_SILENT] = "The terminal stopped answering",
                                           [AWAY_SUSPENDED] = "The game was suspended"};
    App *app = play->app;
    LiveGame *live = &play->session->live;
    Nanos now = clock_now(), wake = play->ready_until ? play->ready_until : live_due(live, now);
    Input input =
        app_wait(app, now < play->starts_at ? earlier(wake, now + COUNT_SHOWN_EVERY) : wake, -1);
    Nanos patience = app->preferences.values[PREFER_PAUSE_AFTER] * SECOND;
    bool real_time = !play->session->run.game->turn_based;
    if (app->quitting)
        return;
    if (real_time && input.kind == INPUT_AWAY)
        pause_game(play, NEVER, absences[input.absence]);
    else if (real_time && live->running && clock_now() - live->due > patience)
        pause_game(play, NEVER, "The game was held up");
    else if (input.kind == INPUT_KEY)
        take_key(play, input);
    else if (input.kind == INPUT_REDRAW)
        refresh_keys(play);
}

/* Whether another picture will follow soon in any case. */
static bool is_moving(const PlayScreen *play)
{
    return play->session->live.running && !play->session->run.game->turn_based;
}

static void run_what_is_due(PlayScreen *play)
{
    Session *session = play->session;
    if (play->ready_until && clock_now() >= play->ready_until)
        go_on(play);
    if (play->ready_until)
        return;
    session->live.lag = app_lag_allowed(play->app, terminal_worst_lag());
    Nanos now = clock_now();
    if (play->app->is_hosted && is_moving(play) && now >= session->live.due)
        throttle_note(&play->app->throttle, now - session->live.due);
    session_advance(session, now);
    if (run_is_over(&session->run))
        play->exit_reason = PLAY_OVER;
    else if (!session->live.running)
        play->exit_reason = PLAY_FRESH_START;
    else if (!has_room(play))
        pause_game(play, NEVER, "There is no room to save more");
}

PlayExit play_screen_run(PlayScreen *play, Beginning beginning)
{
    App *app = play->app;
    Session *session = play->session;
    if (run_is_over(&session->run))
        return PLAY_OVER;
    play->exit_reason = PLAY_GOES_ON;
    play->had_key = false;
    play->ready_until = beginning == BEGIN_SOON ? clock_now() + READY_TIME : NEVER;
    if (play->starts_at)
        play->ready_until = play->starts_at;
    refresh_keys(play);
    if (beginning == BEGIN_PAUSED)
        pause_game(play, NEVER, NULL);
    else if (session->run.game->turn_based)
        go_on(play);

    while (play->exit_reason == PLAY_GOES_ON && !app->quitting) {
        if (!app_fits(app)) {
            wait_for_room(play);
            continue;
        }
        if (!is_moving(play) || throttle_allows(&app->throttle, clock_now()))
            draw(play);
        take_input(play);
        if (play->exit_reason == PLAY_GOES_ON && !app->quitting && app_fits(app))
            run_what_is_due(play);
    }
    session_halt(session, NEVER);
    play->last_race = session->presenter.view.rivals.ghost_race;
    return play->exit_reason == PLAY_GOES_ON ? PLAY_LEFT : play->exit_reason;
}
