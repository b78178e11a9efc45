/* Fits the seats into the rows and columns that there are. */
#include "ui/screens/friends/seat_table.h"

#include "base/numbers.h"
#include "ui/widgets/drawing.h"

static const char *const state_words[] = {
    [SEAT_EMPTY] = "", [SEAT_WAITING] = "Not ready", [SEAT_READY] = "Ready", [SEAT_AWAY] = "Away"};

static Style style_of(SeatState state)
{
    if (state == SEAT_READY)
        return STYLE_GOOD;
    return state == SEAT_WAITING ? STYLE_BRIGHT : STYLE_DIM;
}

static Phrase label_of(const Client *client, int index)
{
    const RosterSeat *seat = &client->roster.seats[index];
    return phrase_of("%d %s%s", index + 1, seat->state == SEAT_EMPTY ? "(free)" : seat->name,
                     index == client->seat ? " (you)" : "");
}

/* Draws a column of a row if there is room for it, and returns what is left of the row. */
static Rect draw_column(Canvas *canvas, Rect row, int width, Style style, const char *text)
{
    if (utf8_length(text) <= row.width)
        draw_line(canvas, row, style, text);
    return (Rect){row.x + width + 1, row.y, row.width - width - 1, 1};
}

static void draw_seat(const Client *client, int index, int label_width, Canvas *canvas, Rect row)
{
    enum { STATE_WIDTH = 9, WINS_WIDTH = 7 };
    const RosterSeat *seat = &client->roster.seats[index];
    Style style = style_of(seat->state);
    row = draw_column(canvas, row, label_width, style, label_of(client, index).text);
    if (seat->state == SEAT_EMPTY)
        return;
    row = draw_column(canvas, row, STATE_WIDTH, style, state_words[seat->state]);
    if (client->roster.matches_played > 0)
        row = draw_column(canvas, row, WINS_WIDTH, STYLE_KEY,
                          phrase_of("%2d win%s", seat->wins, seat->wins == 1 ? "" : "s").text);
    if (seat->delay_ms >= 0)
        draw_column(canvas, row, row.width, STYLE_DIM, phrase_of("%3d ms", seat->delay_ms).text);
}

static void draw_two_columns(const Roster *roster, Canvas *canvas, Rect area)
{
    int width = area.width / 2, shown = 0;
    for (int i = 0; i < roster->count; i++) {
        const RosterSeat *seat = &roster->seats[i];
        if (seat->state == SEAT_EMPTY)
            continue;
        Rect cell = row_of(area, shown / 2);
        cell.x += shown++ % 2 * width;
        cell.width = width;
        const char *state = seat->state == SEAT_WAITING ? "" : state_words[seat->state];
        draw_line(canvas, cell, style_of(seat->state), phrase_of("%s %s", seat->name, state).text);
    }
}

void seat_table_draw(const Client *client, Canvas *canvas, Rect area)
{
    const Roster *roster = &client->roster;
    int players = 0, label_width = 0;
    for (int i = 0; i < roster->count; i++) {
        players += roster->seats[i].state != SEAT_EMPTY;
        label_width = max_int(label_width, utf8_length(label_of(client, i).text));
    }
    if (players > area.height) {
        draw_two_columns(roster, canvas, area);
        return;
    }
    int spare_rows = area.height - players, shown = 0;
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].state != SEAT_EMPTY || spare_rows-- > 0)
            draw_seat(client, i, label_width, canvas, row_of(area, shown++));
}
