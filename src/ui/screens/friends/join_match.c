/* The screen that owns the connection. It is seen only while connecting. After that it runs under
 * the waiting room, and opens a match screen whenever the server begins to send a match. */
#include "ui/screens/friends/join_match.h"

#include "base/memory.h"
#include "store/files/files.h"
#include "ui/dialogs/dialog.h"
#include "ui/screens/friends/match_screen.h"
#include "ui/screens/friends/password_prompt.h"
#include "ui/screens/friends/roster_text.h"
#include "ui/screens/friends/seat_token.h"
#include "ui/screens/friends/waiting_room.h"
#include "ui/widgets/card.h"

#include <stdlib.h>

typedef struct {
    Screen screen;
    char *where, *password; /* `request` points to these */
    JoinRequest request;
    Phrase invitation, gone_message;
    const JoinReport *report;

    Client client;
    Screen *waiting_room;  /* NULL until the server has let the player in */
    unsigned script_shown; /* the script_number that the screens show */
    bool has_left;         /* by choice, so that the seat is given up */
} JoinScreen;

static void connect_with(JoinScreen *self, const char *password)
{
    free(self->password);
    self->request.password = self->password = password ? copy_of_string(password) : NULL;
    client_open(&self->client, &self->request);
    if (self->report)
        self->client.record.fd = self->report->record_fd;
}

static bool try_password(Screen *screen, const char *password, Problem *problem)
{
    JoinScreen *self = (JoinScreen *)screen;
    if (!*password)
        return problem_set(problem, "type the password, or go back");
    if (!password_fits(password, problem))
        return false;
    client_close(&self->client, false);
    connect_with(self, password);
    return true;
}

static void take_failure(JoinScreen *self)
{
    const Client *client = &self->client;
    App *app = self->screen.app;
    if (!self->report && !self->waiting_room && client->refusal == REFUSAL_PASSWORD) {
        screen_close_above(&self->screen);
        password_prompt_open(&self->screen,
                             self->password ? "That password is wrong. Try again:"
                                            : "This match needs a password:",
                             try_password, screen_close);
        return;
    }
    screen_close(&self->screen);
    if (self->report)
        return;
    if (self->waiting_room) /* the player may be in the middle of steering */
        stale_keys_note_unexpected_screen(&app->stale_keys, app->now);
    bool is_gone = !client->has_connected && *self->gone_message.text;
    dialog_tell(app, self->waiting_room ? "Disconnected" : "Cannot join",
                is_gone ? self->gone_message.text : client->problem.text);
}

static void show_latest_match(JoinScreen *self)
{
    Client *client = &self->client;
    if (client->script_number == self->script_shown)
        return;
    screen_close_above(self->waiting_room);
    if (client->script && !client_run(client))
        return; /* its settings are still arriving */
    self->script_shown = client->script_number;
    if (client->script)
        match_screen_open(self->waiting_room, client);
}

static void give_notices(JoinScreen *self, const Roster *before)
{
    App *app = self->screen.app;
    Client *client = &self->client;
    Phrase news = roster_news(client, before);
    if (!client->admitted)
        app_notice(app, "The connection is lost; trying again.");
    else if (client->was_full)
        app_notice(app, "No seat is free, so you are watching.");
    else if (*news.text)
        app_notice(app, news.text);
    client->was_full = false;
}

static void exchange(JoinScreen *self)
{
    Client *client = &self->client;
    Roster before = client->roster;
    client_exchange(client, self->screen.app->now);
    if (client->state != CLIENT_ACTIVE) {
        take_failure(self);
        return;
    }
    if (client->admitted && !self->waiting_room) {
        screen_close_above(&self->screen);
        self->waiting_room = waiting_room_open(self->screen.app, client, self->invitation.text);
    }
    if (self->waiting_room) {
        show_latest_match(self);
        give_notices(self, &before);
    }
}

static void take_event(Screen *screen, const Event *event)
{
    JoinScreen *self = (JoinScreen *)screen;
    if (event->kind == EVENT_WAKE) {
        exchange(self);
    } else if (event->kind == EVENT_SHOWN && self->waiting_room) {
        self->has_left = true;
        screen_close(screen);
    }
}

static Wake wake(const Screen *screen)
{
    const Client *client = &((const JoinScreen *)screen)->client;
    if (client->state != CLIENT_ACTIVE)
        return wake_at(NEVER);
    return (Wake){client_due(client), client_fd(client)};
}

static void cancel(Screen *screen, int id)
{
    (void)id;
    screen_close(screen);
}

static void fill(Screen *screen, List *list)
{
    (void)screen;
    list_add(list, (Row){"Cancel", "Stop trying to join the match.", .choose = cancel});
}

static void draw(Screen *screen, Canvas *canvas)
{
    Card card = {.title = "Connecting"};
    card_add(&card, INK_WHITE, "Waiting for the host to answer.");
    card_draw(&card, screen, canvas);
}

static void release(Screen *screen)
{
    JoinScreen *self = (JoinScreen *)screen;
    if (self->report)
        self->report->on_closing(self->report->context, &self->client);
    client_close(&self->client, self->has_left);
    free(self->where);
    free(self->password);
}

static const ScreenType join_type = {
    .name = "Connecting",
    .about = "The waiting room opens as soon as the host answers.",
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .wake = wake,
    .release = release,
    .is_overlay = true,
    .keeps_running = true,
};

void join_match_open(App *app, const MatchAddress *address)
{
    JoinScreen *self = screen_open(app, &join_type, sizeof *self);
    Path own_folder = data_folder();
    self->where = copy_of_string(address->where);
    self->request = (JoinRequest){self->where, .watching = address->watching};
    copy_string(self->request.name, NAME_SIZE, address->name);
    seat_token_read(address->token_folder ? address->token_folder : own_folder.text,
                    self->request.token);
    self->invitation = phrase_of("%s", address->invitation ? address->invitation : "");
    self->gone_message = phrase_of("%s", address->gone_message ? address->gone_message : "");
    self->report = address->report;
    connect_with(self, address->password);
}
