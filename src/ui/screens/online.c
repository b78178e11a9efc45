/* The screens of a network match. */
#include "ui/screens/online.h"

#include "base/entropy.h"
#include "play/prediction.h"
#include "ui/screens/help.h"
#include "ui/screens/waiting_room.h"
#include "ui/widgets/panel.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* None of these stops the match, or our side of the connection. */
typedef enum { OVERLAY_NONE, OVERLAY_HELP, OVERLAY_LEAVE } Overlay;

typedef struct {
    App *app;
    Client *client;
    Keymap keymap;
    const char *invitation;
    Prediction prediction; /* with an older server, only its steering is used */
    Presenter presenter;
    Hint hint;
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

static bool is_driving(const Online *online)
{
    const Client *client = online->client;
    return is_playing(online) && client->seat != NO_SEAT &&
           client->seat < client_run(client)->seats;
}

static bool predicts(const Online *online)
{
    return is_driving(online) && online->client->timed;
}

static void send_controls(void *context, uint64_t frame, Held held)
{
    client_hold(context, frame, held);
}

static const void *state_to_show(Online *online, const Run *run)
{
    if (!predicts(online) || run_outcome(run, 0).frame != online->prediction.confirmed)
        return run->state;
    online->prediction.round_trip = client_round_trip(online->client);
    online->prediction.terminal_lag = app_lag_allowed(online->app, terminal_worst_lag());
    return prediction_advance(&online->prediction, run->state, clock_now());
}

/* A match's first state comes with no frame, so this is also where a new match is noticed. */
static Presenter *presenter_for(Online *online, const Run *run)
{
    Presenter *presenter = &online->presenter;
    if (presenter->meta != &run->meta || !presenter->game || run_outcome(run, 0).frame <= 1)
        presenter_start(presenter, run->game, &run->meta, run->state, seat_in_view(online, run));
    presenter->view.seat = seat_in_view(online, run);
    return presenter;
}

static void draw_match(Online *online, const Run *run)
{
    if (run->ended)
        online->hint = keymap_hint(&online->keymap,
                                   online->client->seat == NO_SEAT
                                       ? "{fire} the waiting room"
                                       : "{fire} a rematch   [Esc] the waiting room   {q} leave");
    else if (online->client->seat == NO_SEAT)
        online->hint = keymap_hint(&online->keymap, "watching  [Tab] next seat  {q} leave");
    else
        online->hint = help_hint(online->app, run->game, 1);
    presenter_draw(presenter_for(online, run), state_to_show(online, run), run->state, clock_now(),
                   online->app->canvas);
    if (run_outcome(run, 0).frame == 0 && !run->ended)
        help_draw_ready(online->app, run->game, 1, "GET READY", run->game->info->aim, "here we go");
}

static void draw(Online *online)
{
    Canvas *canvas = online->app->canvas;
    const Run *run = client_run(online->client);
    canvas_clear(canvas);
    if (app_fits(online->app) && run && (!run->ended || online->showing_end))
        draw_match(online, run);
    else if (app_fits(online->app))
        waiting_room_draw(canvas, online->client, &online->keymap, online->invitation);
    if (online->overlay == OVERLAY_HELP) {
        help_draw_ready(online->app, online->client->game, 1, "HELP",
                        online->client->game->info->aim, "any key goes back");
    } else if (online->overlay == OVERLAY_LEAVE) {
        Rect inside = draw_panel(canvas, 30, 3, "THE MATCH GOES ON");
        draw_keys_centred(canvas, inside, inside.y + 1,
                          keymap_hint(&online->keymap, "{q} leave it   [Esc] play on").text);
    }
    app_show(online->app);
}

static void play_screen_run(Online *online)
{
    Client *client = online->client;
    if (is_driving(online) && !predicts(online))
        client_hold(client, 0,
                    steering_next(&online->prediction.steering, client_run(client)->state,
                                  client->seat, clock_now()));
}

static void confirm_frame(Online *online, const Run *run, Controls controls)
{
    Prediction *prediction = &online->prediction;
    if (run_outcome(run, 0).frame != prediction->confirmed + 1 || !prediction->game) {
        prediction_free(prediction);
        *prediction = (Prediction){run->game, online->client->seat, send_controls, online->client,
                                   .steering = prediction->steering};
    }
    prediction_confirm(prediction, run->state, controls, clock_now());
}

static void after_frame(void *context, Controls controls)
{
    Online *online = context;
    const Run *run = client_run(online->client);
    Outcome outcome = run_outcome(run, seat_in_view(online, run));
    presenter_frame(presenter_for(online, run), run->state, controls, clock_now());
    online->frames_ran = online->showing_end = true;
    online->frame_at = clock_now();
    if (online->client->seat == NO_SEAT)
        app_note_activity(online->app);
    if (predicts(online))
        confirm_frame(online, run, controls);
    else if (outcome.events & (GAME_EVENT_DEATH | GAME_EVENT_FRESH_START))
        steering_clear(&online->prediction.steering);
}

static void take_key_between_matches(Online *online, bool leaves, Action action)
{
    Client *client = online->client;
    bool was_showing_end = online->showing_end;
    online->showing_end &= clock_now() - online->frame_at < END_KEYS_IGNORED;
    if (leaves || (action == ACT_PAUSE && !was_showing_end))
        online->leaving = true;
    else if (!online->showing_end && action == ACT_FIRE && client->seat != NO_SEAT)
        client_set_ready(client, client->roster[client->seat].state != SEAT_READY);
}

static void drive(Online *online, Action action, Input input)
{
    Prediction *prediction = &online->prediction;
    const Run *run = client_run(online->client);
    Nanos seen_at = input.read_at - app_lag_allowed(online->app, input.lag);
    prediction->steering.game = run->game;
    prediction->steering.mode = app_key_mode(online->app);
    prediction->steering.releases = terminal_has_releases();
    if (predicts(online) && prediction->game && run_outcome(run, 0).frame == prediction->confirmed)
        prediction_key(prediction, run->state, action, input.key.stroke, seen_at, clock_now());
    else
        steering_key(&prediction->steering, action, input.key.stroke, clock_now());
    play_screen_run(online); /* now, and not a frame later */
}

static void take_key(Online *online, Input input)
{
    Key key = input.key;
    /* The key that leaves is a diagonal in play, so there the plain bindings hold. */
    Keymap plain = preferred_keymap(&online->app->preferences, online->client->game);
    Action action = keymap_find(&plain, key.code).action;
    bool leaves = keymap_find(&online->keymap, key.code).command == 'q';
    bool fresh = key.stroke == STROKE_PRESS;
    if (online->overlay != OVERLAY_NONE) {
        online->leaving = fresh && online->overlay == OVERLAY_LEAVE && leaves;
        online->overlay = fresh ? OVERLAY_NONE : online->overlay;
    } else if (fresh && action == ACT_MUTE) {
        app_toggle_mute(online->app);
    } else if (fresh && (action == ACT_HELP || (action == ACT_PAUSE && is_playing(online)))) {
        online->overlay = action == ACT_HELP ? OVERLAY_HELP : OVERLAY_LEAVE;
        steering_clear(&online->prediction.steering);
    } else if (!is_playing(online)) {
        steering_clear(&online->prediction.steering);
        if (fresh)
            take_key_between_matches(online, leaves, action);
    } else if (online->client->seat == NO_SEAT) {
        online->watched += fresh && key.code == K_TAB;
        online->leaving = fresh && leaves;
    } else if (fresh && action == ACT_MAP) {
        online->presenter.view.options.small_map ^= true;
    } else {
        drive(online, action, input);
    }
}

static Nanos next_duty(const Online *online)
{
    const Client *client = online->client;
    Nanos due = earlier(client_due(client), client->starts_at ? clock_now() + SECOND / 4 : NEVER);
    bool is_ahead = predicts(online) && app_fits(online->app) &&
                    run_outcome(client_run(client), 0).frame == online->prediction.confirmed;
    return earlier(due, is_ahead ? prediction_due(&online->prediction) : NEVER);
}

bool online_run(App *app, Client *client, const char *invitation)
{
    Online online = {.app = app,
                     .client = client,
                     .keymap = app->preferences.keymap,
                     .invitation = invitation,
                     .prediction.steering.game = client->game,
                     .presenter.listener = app->listener};
    keymap_add_commands(&online.keymap, "q");
    online.presenter.view.text.hint = online.hint.text;
    client->on_frame = after_frame;
    client->context = &online;
    while (!online.leaving && !app->quitting && client->state == CLIENT_CONNECTED) {
        draw(&online);
        Input input = app_wait(app, next_duty(&online), client->fd);
        if (input.kind == INPUT_KEY && input.key.stroke != STROKE_PASTE)
            take_key(&online, input);
        if (input.kind == INPUT_AWAY)
            steering_clear(&online.prediction.steering);
        client_exchange(client);
        if (online.frames_ran)
            play_screen_run(&online);
        online.frames_ran = false;
        if (client->was_full)
            app_notice(app, "Every seat is taken, so you are watching");
        client->was_full = false;
        if (client->fd < 0)
            app_notice(app, "The connection is lost; trying again");
    }
    prediction_free(&online.prediction);
    client->on_frame = NULL;
    client->context = NULL;
    app_silence(app);
    return online.leaving;
}
