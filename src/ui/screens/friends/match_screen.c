/* Draws the match, steers or follows a seat, and opens the pause menu and the end card. Nothing
 * here stops the match, which runs on the server. */
#include "ui/screens/friends/match_screen.h"

#include "base/numbers.h"
#include "ui/screens/friends/match_result.h"
#include "ui/screens/friends/match_steering.h"
#include "ui/screens/menus/game_help.h"
#include "ui/screens/play/end_card.h"
#include "ui/screens/play/game_screen.h"
#include "ui/screens/play/pause_menu.h"
#include "ui/screens/play/ready_card.h"
#include "ui/sound.h"

typedef struct {
    GameScreen base;
    Screen *waiting_room;
    Client *client;
    Presenter presenter;
    MatchSteering steering;
    bool has_end_card;
} MatchScreen;

static bool is_spectator(const MatchScreen *self)
{
    return self->base.humans == 0;
}

static void take_frame(void *context, Controls controls)
{
    MatchScreen *self = context;
    App *app = self->base.screen.app;
    presenter_frame(&self->presenter, client_run(self->client)->state, controls, app->now);
    match_steering_frame(&self->steering, controls);
    if (is_spectator(self))
        app->active_at = app->now;
}

static void steer(Screen *screen, Press press)
{
    MatchScreen *self = (MatchScreen *)screen;
    match_steering_key(&self->steering, press);
}

static void leave(Screen *screen)
{
    screen_close(((MatchScreen *)screen)->waiting_room);
}

static void open_pause_menu(MatchScreen *self)
{
    PauseMenu menu = {
        .title = "The match goes on",
        .humans = 1,
        .way_back = {"Leave the match", "Disconnect. The others play on.", .run = leave},
        .quit_help = "Close Prospector. The others play on.",
    };
    if (!is_spectator(self))
        menu.way_back.warning = "You will lose this match, and a bot will take over your tank.";
    pause_menu_open(&self->base.screen, menu);
}

static void go_to_waiting_room(Screen *card, int wants_rematch)
{
    MatchScreen *self = (MatchScreen *)card->below;
    if (wants_rematch)
        client_set_ready(self->client, true);
    screen_close(&self->base.screen);
}

static void ask_for_rematch(Screen *card, int id)
{
    (void)id;
    go_to_waiting_room(card, true);
}

static void leave_from_card(Screen *card, int id)
{
    (void)id;
    leave(card->below);
}

static void fill_end_card(Screen *screen, List *list)
{
    if (!is_spectator((MatchScreen *)screen))
        list_add(list, (Row){"Rematch", "Play again, as soon as the others are ready too.",
                             .choose = ask_for_rematch});
    list_add(list, (Row){"Show the map", "Hide this card, and see the whole map.",
                         .choose = choose_final_picture});
    list_add(list, (Row){"Waiting room", "See who is here, and wait for the next match.",
                         .choose = go_to_waiting_room});
    list_add(list,
             (Row){"Leave", "Disconnect. The others can play on.", .choose = leave_from_card});
}

static void describe_end(Screen *screen, Card *card)
{
    match_result_describe(((MatchScreen *)screen)->client, card);
}

static void open_end_card(MatchScreen *self)
{
    self->has_end_card = true;
    presenter_silence(&self->presenter);
    self->presenter.view.progress.has_ended = true;
    screen_close_above(&self->base.screen);
    end_card_open(&self->base.screen,
                  (EndCard){describe_end, fill_end_card, .go_back = go_to_waiting_room,
                            .retry = is_spectator(self) ? NULL : ask_for_rematch});
    final_picture_open(self->base.screen.app);
}

static void follow_another_seat(MatchScreen *self, int by)
{
    const Run *run = client_run(self->client);
    self->presenter.view.seat = wrap_int(self->presenter.view.seat + by, run->seats);
    presenter_jump(&self->presenter, run->state);
}

/* Returns 1 or -1 if a spectator asks for the next or the previous seat, and otherwise 0. */
static int seat_step(const Event *event, Action action)
{
    if (action == ACT_RIGHT || event_pressed_key(event) == K_TAB || event_is_click(event))
        return 1;
    return action == ACT_LEFT ? -1 : 0;
}

static void take_input(MatchScreen *self, const Event *event)
{
    Screen *screen = &self->base.screen;
    Action action = game_screen_action(&self->base, event);
    if (action == ACT_PAUSE || action == ACT_HELP)
        match_steering_stop(&self->steering);
    if (action == ACT_PAUSE)
        open_pause_menu(self);
    else if (action == ACT_HELP)
        game_help_open(screen->app, screen->game, 1);
    else if (is_spectator(self) && seat_step(event, action))
        follow_another_seat(self, seat_step(event, action));
    else if (action == ACT_MAP)
        self->presenter.view.options.small_map ^= true;
    else
        game_screen_steer(&self->base, event);
}

static bool needs_end_card(const MatchScreen *self)
{
    return client_run(self->client)->ended && !self->has_end_card;
}

static void take_event(Screen *screen, const Event *event)
{
    MatchScreen *self = (MatchScreen *)screen;
    if (event->kind == EVENT_KEY || event->kind == EVENT_MOUSE)
        take_input(self, event);
    else if (event->kind == EVENT_AWAY)
        match_steering_stop(&self->steering);
    else if (event->kind == EVENT_WAKE && needs_end_card(self))
        open_end_card(self);
    else if (event->kind == EVENT_WAKE)
        match_steering_advance(&self->steering);
}

static void draw(Screen *screen, Canvas *canvas)
{
    MatchScreen *self = (MatchScreen *)screen;
    const Run *run = client_run(self->client);
    const void *shown = match_steering_advance(&self->steering);
    game_screen_draw(&self->base, &self->presenter, shown, run->state, canvas);
    bool is_about_to_start = run_outcome(run, 0).frame == 0 && !run->ended;
    if (is_about_to_start && !is_spectator(self) && screen == screens_top(screen->app))
        ready_card_draw(&self->base, run->state, (ReadyCard){.prompt = "Get ready"}, canvas);
}

static Wake wake(const Screen *screen)
{
    const MatchScreen *self = (const MatchScreen *)screen;
    return wake_at(needs_end_card(self) ? screen->app->now : match_steering_due(&self->steering));
}

static void release(Screen *screen)
{
    MatchScreen *self = (MatchScreen *)screen;
    if (self->client->context == self) /* the next match's screen may be open already */
        self->client->on_frame = NULL;
    match_steering_free(&self->steering);
    sound_stop(screen->app);
}

static const ScreenType match_type = {
    .name = "Match",
    .take_event = take_event,
    .draw = draw,
    .wake = wake,
    .release = release,
    .keeps_running = true,
};

void match_screen_open(Screen *waiting_room, Client *client)
{
    App *app = waiting_room->app;
    const Run *run = client_run(client);
    MatchScreen *self = game_screen_open(app, &match_type, sizeof *self, run->game);
    self->base.humans = client->seat != NO_SEAT;
    self->base.steer = steer;
    self->waiting_room = waiting_room;
    self->client = client;
    self->steering = (MatchSteering){app, .client = client};
    self->presenter.listener = app->listener;
    presenter_start(&self->presenter, run->game, &run->meta, run->state,
                    clamp_int(client->seat, 0, run->seats - 1));
    client->on_frame = take_frame;
    client->context = self;
}
