/* Shows the match's settings, who is there, the score of the series and the address to give. */
#include "ui/screens/friends/waiting_room.h"

#include "base/numbers.h"
#include "ui/screens/friends/banner.h"
#include "ui/screens/friends/roster_text.h"
#include "ui/screens/friends/seat_table.h"
#include "ui/screens/menus/game_help.h"
#include "ui/standard_commands.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/page.h"

#define COUNTDOWN_TICK (SECOND / 4)

enum { MENU_COLUMNS = 30, GAP = 3 };

typedef struct {
    Screen screen;
    Client *client;
    const char *invitation;
} WaitingRoom;

static bool is_ready(const Client *client)
{
    return client->seat != NO_SEAT && client->roster.seats[client->seat].state == SEAT_READY;
}

static void toggle_ready(Screen *screen, int id)
{
    (void)id;
    Client *client = ((WaitingRoom *)screen)->client;
    client_set_ready(client, !is_ready(client));
}

static void show_game_help(Screen *screen, int id)
{
    (void)id;
    game_help_open(screen->app, screen->game, 1);
}

static const char *help_for_ready(const Client *client)
{
    if (is_ready(client))
        return "Ask the others to wait for you after all.";
    if (client->kind == MATCH_RATED)
        return "The match changes the ratings of those who are ready.";
    return "Say that you are ready. Bots drive the tanks that have no player.";
}

static void fill(Screen *screen, List *list)
{
    const Client *client = ((WaitingRoom *)screen)->client;
    screen->game = client->game;
    if (client->seat != NO_SEAT)
        list_add(list, (Row){is_ready(client) ? "Not ready yet" : "Ready", help_for_ready(client),
                             .choose = toggle_ready});
    list_add(list, (Row){"How to play", "Read the aim of the game, and its keys.",
                         .choose = show_game_help});
    list_add(list, (Row){"Leave", "Disconnect. The others can play on.", .choose = choose_back});
}

static Phrase status_text(const WaitingRoom *self)
{
    const Client *client = self->client;
    Nanos left = later(client->starts_at - self->screen.app->now, 0);
    if (client->starts_at)
        return phrase_of("The match starts in %d s.", (int)((left + SECOND - 1) / SECOND));
    if (client->seat == NO_SEAT && client->kind == MATCH_RATED)
        return phrase_of("You are watching, %d seconds late.", (int)(SPECTATOR_DELAY / SECOND));
    if (client->seat == NO_SEAT)
        return phrase_of("You are watching.");
    return phrase_of(is_ready(client) ? "Waiting for the others." : "Choose Ready to start.");
}

static Style status_style(const Client *client)
{
    return client->starts_at ? STYLE_GOOD : STYLE_TEXT;
}

static void draw_wide(WaitingRoom *self, Canvas *canvas, Rect body)
{
    const Client *client = self->client;
    body = banner_draw(client->game, canvas, body, MAX_SEATS + 2);
    draw_wrapped(canvas, (Rect){body.x + 2, body.y, body.width - 2, 2}, STYLE_HEADING,
                 settings_text(&client->settings, body.width - 2).text);
    body = rows_after(body, 2);

    int rows = self->screen.list.count, table_at = MENU_COLUMNS + GAP;
    page_draw_list(&self->screen, canvas, (Rect){body.x, body.y, MENU_COLUMNS, rows});
    canvas_fill(canvas, (Rect){body.x + table_at - 2, body.y, 1, MAX_SEATS}, U'│', STYLE_DIM);
    seat_table_draw(client, canvas,
                    (Rect){body.x + table_at, body.y, body.width - table_at, body.height});

    Rect notes = {body.x + 2, body.y + rows + 1, MENU_COLUMNS - 2, body.height - rows - 1};
    draw_wrapped(canvas, notes, status_style(client), status_text(self).text);
    if (*self->invitation) {
        draw_line(canvas, row_of(notes, 2), STYLE_TEXT, "Friends join at this address");
        draw_line(canvas, row_of(notes, 3), STYLE_KEY, self->invitation);
    }
}

static void draw_narrow(WaitingRoom *self, Canvas *canvas, Rect body)
{
    enum { LIST_ROWS = 2, FEWEST_SEAT_ROWS = MAX_SEATS / 2 };
    const Client *client = self->client;
    Rect text = {body.x + 1, body.y, body.width - 2, body.height};
    text = rows_after(text, draw_wrapped(canvas, text, STYLE_HEADING,
                                         settings_text(&client->settings, text.width).text));
    if (*self->invitation) {
        int x = canvas_text(canvas, text.x, text.y, STYLE_TEXT, "Friends join at ");
        draw_line(canvas, (Rect){x, text.y, text.x + text.width - x, 1}, STYLE_KEY,
                  self->invitation);
        text = rows_after(text, 1);
    }
    int list_rows =
        clamp_int(text.height - FEWEST_SEAT_ROWS - 1, LIST_ROWS, self->screen.list.count);
    int seat_rows = min_int(text.height - list_rows - 1, MAX_SEATS);
    seat_table_draw(client, canvas, (Rect){text.x, text.y, text.width, seat_rows});
    draw_line(canvas, row_of(text, seat_rows), status_style(client), status_text(self).text);
    page_draw_list(&self->screen, canvas,
                   (Rect){body.x, text.y + seat_rows + 1, body.width, list_rows});
}

static void draw(Screen *screen, Canvas *canvas)
{
    static const char *const titles[] = {[MATCH_UNSPECIFIED] = "Waiting room",
                                         [MATCH_CASUAL] = "Waiting room: casual match",
                                         [MATCH_RATED] = "Waiting room: rated match"};
    WaitingRoom *self = (WaitingRoom *)screen;
    Rect body = page_begin(screen, canvas, titles[self->client->kind]);
    if (canvas->width >= WIDE_PAGE)
        draw_wide(self, canvas, body);
    else
        draw_narrow(self, canvas, body);
}

static Wake wake(const Screen *screen)
{
    bool is_counting = ((const WaitingRoom *)screen)->client->starts_at != 0;
    return wake_at(is_counting ? screen->app->now + COUNTDOWN_TICK : NEVER);
}

static const Command commands[] = {
    {K_ESCAPE, "Leave", "Disconnect from the match.", .run = screen_close},
    {0},
};

static const ScreenType waiting_room_type = {
    .name = "Waiting room",
    .about = "The match starts when everybody here is ready, or 30 seconds after half of them are. "
             "Whoever is away from it for over 20 seconds has lost. A rated match changes the "
             "ratings of those who were ready, and a casual one changes none. The time in ms is a "
             "player's network delay.",
    .commands = commands,
    .fill = fill,
    .draw = draw,
    .wake = wake,
};

Screen *waiting_room_open(App *app, Client *client, const char *invitation)
{
    WaitingRoom *self = screen_open(app, &waiting_room_type, sizeof *self);
    self->screen.game = client->game;
    self->client = client;
    self->invitation = invitation;
    return &self->screen;
}
