#include "ui/play.h"

#include "ui/help.h"
#include "ui/menu.h"
#include "ui/name_entry.h"
#include "ui/panel.h"

#include <stdio.h>

#define SAVE_EVERY (100 * MILLISECOND)
#define FIRST_READY (3 * SECOND)
#define LATER_READY (3 * SECOND / 2)
#define ANIMATION_TICK (20 * MILLISECOND)

typedef enum { PLAYING, GIVEN_UP, LEFT } Course;

typedef struct {
    App *app;
    Session *session;
    const Game *game;
    Keymap keymap;
    Steering steering[MAX_HUMANS];
    View view;
    char hint[HINT_SIZE];
    Course course;
    bool getting_ready, key_this_life;
    Nanos due; /* the next frame, the end of "get ready", or the end of a turn's animation */
    Nanos save_at;
} Play;

static void let_go(Play *play)
{
    for (int i = 0; i < MAX_HUMANS; i++)
        steering_clear(&play->steering[i]);
}

static void draw_game(void *context)
{
    Play *play = context;
    help_hint(play->app, play->game, play->session->humans, play->hint);
    play->view.remaining_ms = play->game->turn_based ? clock_timeout(play->due) : 0;
    play->game->draw(play->session->run.state, &play->view, play->app->canvas);
}

static void draw(Play *play)
{
    canvas_clear(play->app->canvas);
    if (app_fits(play->app))
        draw_game(play);
    if (play->getting_ready) {
        Outcome outcome = run_outcome(&play->session->run, play->session->seat);
        char prompt[48] = "press a key to start";
        if (play->due != NEVER)
            snprintf(prompt, sizeof prompt, outcome.level ? "LEVEL %d" : "here we go",
                     outcome.level);
        help_draw_ready(play->app, play->game, play->session->humans, outcome.frame == 0, prompt);
    }
    app_show(play->app);
}

static void get_ready(Play *play, Nanos due)
{
    let_go(play);
    app_hush(play->app);
    session_save(play->session);
    play->getting_ready = true;
    play->key_this_life = false;
    play->due = due;
}

static void go_on(Play *play)
{
    play->getting_ready = false;
    play->due = clock_now();
}

static void pause_game(Play *play)
{
    enum { GO_ON, HELP, GIVE_UP, TITLE, QUIT, ITEMS };
    static const MenuItem items[ITEMS] = {{0, "Go on"},
                                          {'?', "Help"},
                                          {'g', "Give up"},
                                          {'t', "Title screen (keeps the game)"},
                                          {'q', "Quit (keeps the game)"}};
    Menu menu = {"PAUSED", items, ITEMS, GO_ON, &play->keymap, draw_game, play};
    session_save(play->session);
    play->view.caption = NULL;
    play->due = 0;
    int choice;
    while ((choice = menu_run(play->app, &menu)) == HELP)
        help_run(play->app, play->game, play->session->humans);
    play->course = choice == GIVE_UP ? GIVEN_UP : choice == TITLE ? LEFT : PLAYING;
    play->app->quitting |= choice == QUIT;
    play->key_this_life = true;
    let_go(play);
    go_on(play);
}

/* The game stands still while the window is too small, and is paused when it fits again. */
static void wait_for_room(Play *play)
{
    session_save(play->session);
    while (!app_fits(play->app) && !play->app->quitting) {
        app_show(play->app);
        app_wait(play->app, NEVER, -1);
    }
    if (run_outcome(&play->session->run, 0).frame > 0)
        pause_game(play);
    else
        get_ready(play, clock_now() + FIRST_READY);
}

static void take_key(Play *play, Key key)
{
    App *app = play->app;
    Binding binding = play->keymap.keys[key.code];
    bool fresh = key.stroke == STROKE_PRESS;
    bool starts = play->getting_ready && fresh;
    play->key_this_life |= key.stroke != STROKE_RELEASE;
    if (fresh && binding.action == ACT_PAUSE) {
        pause_game(play);
    } else if (fresh && binding.action == ACT_HELP) {
        session_save(play->session);
        app_hush(app);
        help_run(app, play->game, play->session->humans);
        let_go(play);
        go_on(play);
    } else if (fresh && binding.action == ACT_MUTE) {
        app_toggle_mute(app);
    } else {
        Steering *steering = &play->steering[binding.second && play->session->humans > 1];
        steering->mode = app_key_mode(app);
        steering->releases = terminal_has_releases();
        steering_key(steering, binding.action, key.stroke, clock_now());
        if (play->getting_ready && binding.action == ACT_FIRE)
            let_go(play); /* it means "go", and a stick underfoot would be a poor start */
        if (starts)
            go_on(play);
    }
}

static Outcome run_one_frame(Play *play, Nanos now)
{
    Session *session = play->session;
    Controls controls = 0;
    for (int i = 0; i < session->humans; i++)
        controls |=
            controls_for(session->seat + i, steering_next(&play->steering[i], session->run.state,
                                                          session->seat + i, now));
    run_frame(&session->run, &controls);
    game_follow(play->game, session->run.state, &play->view);
    Outcome outcome = run_outcome(&session->run, session->seat);
    play->view.caption = app_hear(play->app, outcome.sound);
    return outcome;
}

static void run_due_frames(Play *play, Nanos now)
{
    Session *session = play->session;
    if (play->getting_ready)
        go_on(play);
    while (play->due <= now && !play->getting_ready && !run_is_over(&session->run)) {
        Outcome outcome = run_one_frame(play, now);
        play->due += play->game->frame_time;
        play->app->frames++;
        play->app->late_frames += play->due <= now;
        for (int i = 0; i < session->humans; i++)
            if (run_outcome(&session->run, session->seat + i).events & EVENT_DEATH)
                steering_clear(&play->steering[i]);
        /* tmux hides a dropped link, so a life with no key in it may have had no player either. */
        if (outcome.events & EVENT_FRESH_START)
            get_ready(play, play->key_this_life ? now + LATER_READY : NEVER);
    }
    if (now >= play->save_at) {
        session_save(session);
        play->save_at = later(play->save_at, now - SAVE_EVERY / 2) + SAVE_EVERY;
    }
}

/* Typed keys wait for the last turn's animation, unless they are piling up behind it. */
static void run_due_turns(Play *play, Nanos now)
{
    const Steering *steering = &play->steering[0];
    while (steering->tap_count > (now < play->due ? 2 : 0) && !run_is_over(&play->session->run)) {
        play->due = clock_now() + run_one_frame(play, now).linger_ms * MILLISECOND;
        session_save(play->session);
    }
}

static Nanos next_wake(const Play *play)
{
    if (!play->game->turn_based || play->getting_ready)
        return play->due;
    return play->view.remaining_ms > 0 || play->steering[0].tap_count > 0
               ? earlier(play->due, clock_now() + ANIMATION_TICK)
               : NEVER;
}

static void take_input(Play *play)
{
    bool real_time = !play->game->turn_based;
    Input input = app_wait(play->app, next_wake(play), -1);
    bool held_up =
        !play->getting_ready && clock_now() - play->due > play->app->preferences.pause_after;
    if (play->app->quitting)
        return;
    if (!real_time && pressed(input) && play->keymap.keys[input.key.code].action > ACT_STOP)
        run_due_turns(play, NEVER); /* keys typed before a menu count */
    if (real_time && (input.kind == INPUT_AWAY || held_up))
        pause_game(play);
    else if (input.kind == INPUT_KEY)
        take_key(play, input.key);
}

/* The last picture stays until a key is pressed, though not one that was meant for the game. */
static void show_end(Play *play)
{
    Nanos ready_at = clock_now() + END_KEYS_IGNORED;
    play->view.caption = NULL;
    play->view.hint = "press a key";
    for (Input input = {0}; !play->app->quitting && (!pressed(input) || clock_now() < ready_at);) {
        canvas_clear(play->app->canvas);
        if (app_fits(play->app))
            play->game->draw(play->session->run.state, &play->view, play->app->canvas);
        app_show(play->app);
        bool waits = play->game->cover->versus;
        input = app_wait(play->app, waits ? NEVER : ready_at, -1);
        if (input.kind == INPUT_TIMEOUT)
            return;
    }
}

Result play_run(App *app, Session *session, Start start)
{
    const Game *game = session->run.game;
    Play play = {.app = app,
                 .session = session,
                 .game = game,
                 .keymap = app_keymap(app, game),
                 .steering = {{.game = game}, {.game = game}},
                 .view = {.seat = session->seat, .split = session->humans > 1}};
    play.view.hint = play.hint;
    meta_name_seats(&session->run.meta, &play.view);
    game_follow(game, session->run.state, &play.view);
    if (start == START_PAUSED && !run_is_over(&session->run))
        pause_game(&play);
    else if (!game->turn_based)
        get_ready(&play, clock_now() + FIRST_READY);

    while (play.course == PLAYING && !app->quitting && !run_is_over(&session->run)) {
        if (!app_fits(app)) {
            wait_for_room(&play);
            continue;
        }
        draw(&play);
        take_input(&play);
        Nanos now = clock_now();
        if (play.course != PLAYING || app->quitting || !app_fits(app))
            continue;
        if (game->turn_based)
            run_due_turns(&play, now);
        else if (now >= play.due)
            run_due_frames(&play, now);
    }

    Result result = {.game = game, .rank = -1};
    if (play.course == GIVEN_UP || run_is_over(&session->run))
        result = session_finish(session);
    play.view.remaining_ms = 0;
    if (run_is_over(&session->run))
        show_end(&play);
    session_close(session);
    app_hush(app);
    if (result.rank >= 0 && !*app->hosting.name)
        name_entry_run(app, &result);
    return result;
}
