#include "ui/online.h"

#include "base/entropy.h"
#include "ui/help.h"
#include "ui/panel.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* None of these stops the match, or our side of the connection. */
typedef enum { OVERLAY_NONE, OVERLAY_HELP, OVERLAY_LEAVE } Overlay;

typedef struct {
    App *app;
    Client *client;
    const Game *game;
    Keymap keymap;
    Steering steering;
    View view;
    char hint[HINT_SIZE];
    Overlay overlay;
    bool showing_end, frames_ran, leaving;
    Nanos frame_at;
    int watched; /* the seat that a spectator follows */
} Online;

void online_token(const char *folder, char token[static TOKEN_SIZE])
{
    Path path = path_of("%s/token", folder);
    Text text = {0};
    int lock = lock_folder(folder);
    if (!read_file(path.text, TOKEN_SIZE, &text) || !is_plain_name(text_string(&text))) {
        text_cut(&text, 0);
        text_printf(&text, "%016" PRIx64 "%016" PRIx64, entropy(), entropy());
        if (lock >= 0)
            replace_file(path.text, &text);
    }
    if (lock >= 0)
        close(lock);
    copy_string(token, TOKEN_SIZE, text_string(&text));
    text_free(&text);
}

static bool is_playing(const Online *online)
{
    const Run *run = client_run(online->client);
    return run && !run->ended;
}

static int seat_in_view(const Online *online, const Run *run)
{
    return (online->client->seat == NO_SEAT ? online->watched : online->client->seat) % run->seats;
}

static void draw_waiting_room(Online *online)
{
    static const char *const states[] = {"", "not ready", "READY", "away"};
    Canvas *canvas = online->app->canvas;
    const Client *client = online->client;
    Rect poster = canvas_centred(canvas, canvas->width < 78 ? canvas->width : 78, LEAST_HEIGHT);
    poster.height = POSTER_HEIGHT;
    online->game->cover->draw_poster(canvas, poster);
    Rect inside = draw_box(canvas,
                           (Rect){(canvas->width - LEAST_WIDTH) / 2, poster.y + POSTER_HEIGHT,
                                  LEAST_WIDTH, MAX_SEATS + 6},
                           "WAITING ROOM");
    for (int i = 0; i < client->place_count; i++) {
        PlaceState state = client->places[i].state;
        canvas_printf(canvas, inside.x + 3, inside.y + i,
                      state == PLACE_EMPTY   ? STYLE_DIM
                      : state == PLACE_READY ? (Style){INK_LIME, INK_BLACK}
                                             : STYLE_TEXT,
                      "%s %d  %-14s %s", i == client->seat ? "►" : " ", i + 1,
                      state == PLACE_EMPTY ? "(free)" : client->places[i].name, states[state]);
    }
    char line[64] = "It starts when all here are ready.";
    if (!client->admitted)
        copy_string(line, sizeof line, "Connecting...");
    else if (client->starts_at)
        snprintf(line, sizeof line, "Starting in %d seconds",
                 clock_timeout(client->starts_at) / 1000);
    canvas_text_centred(canvas, inside, inside.y + MAX_SEATS + 1, STYLE_TEXT, line);
    draw_keys_centred(canvas, inside, inside.y + MAX_SEATS + 3,
                      client->seat == NO_SEAT ? "you are watching   [q] leave"
                                              : "[space] ready   [?] help   [q] leave");
}

static void draw_match(Online *online, const Run *run)
{
    if (run->ended)
        copy_string(online->hint, HINT_SIZE, "space: the waiting room, for a rematch");
    else if (online->client->seat == NO_SEAT)
        copy_string(online->hint, HINT_SIZE, "watching  Tab next tank  Esc leave");
    else
        help_hint(online->app, online->game, 1, online->hint);
    online->view.seat = seat_in_view(online, run);
    meta_name_seats(&run->meta, &online->view);
    run->game->draw(run->state, &online->view, online->app->canvas);
    if (run_outcome(run, 0).frame == 0 && !run->ended)
        help_draw_ready(online->app, online->game, 1, true, "here we go");
}

static void draw(Online *online)
{
    Canvas *canvas = online->app->canvas;
    const Run *run = client_run(online->client);
    canvas_clear(canvas);
    if (app_fits(online->app) && run && (!run->ended || online->showing_end))
        draw_match(online, run);
    else if (app_fits(online->app))
        draw_waiting_room(online);
    if (online->overlay == OVERLAY_HELP) {
        help_draw_ready(online->app, online->game, 1, true, "any key goes back");
    } else if (online->overlay == OVERLAY_LEAVE) {
        Rect inside = draw_panel(canvas, 30, 3, "THE MATCH GOES ON");
        draw_keys_centred(canvas, inside, inside.y + 1, "[q] leave it   [Esc] play on");
    }
    app_show(online->app);
}

static void steer(Online *online)
{
    Client *client = online->client;
    if (is_playing(online) && client->seat != NO_SEAT && client->seat < client_run(client)->seats)
        client_hold(client, steering_next(&online->steering, client_run(client)->state,
                                          client->seat, clock_now()));
}

static void after_frame(void *context)
{
    Online *online = context;
    const Run *run = client_run(online->client);
    Outcome outcome = run_outcome(run, seat_in_view(online, run));
    game_follow(run->game, run->state, &online->view);
    online->view.caption = app_hear(online->app, outcome.sound);
    online->frames_ran = online->showing_end = true;
    online->frame_at = clock_now();
    if (outcome.events & (EVENT_DEATH | EVENT_FRESH_START))
        steering_clear(&online->steering);
}

static void take_key_between_matches(Online *online, int code, Action action)
{
    Client *client = online->client;
    if (code == 'q' || (action == ACT_PAUSE && !online->showing_end))
        online->leaving = true;
    else if (online->showing_end)
        online->showing_end = clock_now() - online->frame_at < END_KEYS_IGNORED;
    else if (action == ACT_FIRE && client->seat != NO_SEAT)
        client_set_ready(client, client->places[client->seat].state != PLACE_READY);
}

static void take_key(Online *online, Key key)
{
    Action action = online->keymap.keys[key.code].action;
    bool fresh = key.stroke == STROKE_PRESS;
    if (online->overlay != OVERLAY_NONE) {
        online->leaving = fresh && online->overlay == OVERLAY_LEAVE && key.code == 'q';
        online->overlay = fresh ? OVERLAY_NONE : online->overlay;
    } else if (fresh && action == ACT_MUTE) {
        app_toggle_mute(online->app);
    } else if (fresh && (action == ACT_HELP || (action == ACT_PAUSE && is_playing(online)))) {
        online->overlay = action == ACT_HELP ? OVERLAY_HELP : OVERLAY_LEAVE;
        steering_clear(&online->steering);
    } else if (!is_playing(online)) {
        steering_clear(&online->steering);
        if (fresh)
            take_key_between_matches(online, key.code, action);
    } else if (online->client->seat == NO_SEAT) {
        online->watched += fresh && key.code == K_TAB;
        online->leaving = fresh && key.code == 'q';
    } else {
        online->steering.mode = app_key_mode(online->app);
        online->steering.releases = terminal_has_releases();
        steering_key(&online->steering, action, key.stroke, clock_now());
        steer(online); /* now, and not a frame later */
    }
}

bool online_run(App *app, Client *client, const Game *game)
{
    Online online = {.app = app,
                     .client = client,
                     .game = game,
                     .keymap = app_keymap(app, game),
                     .steering.game = game};
    online.view.hint = online.hint;
    client->on_frame = after_frame;
    client->context = &online;
    while (!online.leaving && !app->quitting && client->state == CLIENT_CONNECTED) {
        draw(&online);
        Input input =
            app_wait(app,
                     client->starts_at ? earlier(client_due(client), clock_now() + SECOND / 4)
                                       : client_due(client),
                     client->fd);
        if (input.kind == INPUT_KEY)
            take_key(&online, input.key);
        if (input.kind == INPUT_AWAY)
            steering_clear(&online.steering);
        client_exchange(client);
        if (online.frames_ran)
            steer(&online);
        online.frames_ran = false;
        if (client->was_full)
            app_notice(app, "Every seat is taken, so you are watching");
        client->was_full = false;
    }
    client->on_frame = NULL;
    client->context = NULL;
    app_hush(app);
    return online.leaving;
}
