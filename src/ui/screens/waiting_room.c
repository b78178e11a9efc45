/* The poster, who is there and their delay, and the address to give. */
#include "ui/screens/waiting_room.h"

#include "games/game_info.h"
#include "ui/widgets/panel.h"

#include <stdio.h>

void waiting_room_draw(Canvas *canvas, const Client *client, const Keymap *keymap,
                       const char *invitation)
{
    static const char *const states[] = {[SEAT_EMPTY] = "",
                                         [SEAT_WAITING] = "not ready",
                                         [SEAT_READY] = "READY",
                                         [SEAT_AWAY] = "away"};
    Rect poster = canvas_centred(canvas, canvas->width < 78 ? canvas->width : 78, LEAST_HEIGHT);
    poster.height = POSTER_HEIGHT;
    client->game->info->draw_poster(client->game, canvas, poster);
    Rect inside = draw_box(canvas,
                           (Rect){(canvas->width - LEAST_WIDTH) / 2, poster.y + POSTER_HEIGHT,
                                  LEAST_WIDTH, MAX_SEATS + 6},
                           "WAITING ROOM");
    for (int i = 0; i < client->roster_count; i++) {
        SeatState state = client->roster[i].state;
        canvas_printf(canvas, inside.x, inside.y + i,
                      state == SEAT_EMPTY   ? STYLE_DIM
                      : state == SEAT_READY ? (Style){INK_LIME, INK_BLACK}
                                            : STYLE_TEXT,
                      "%s %d  %-13s %s", i == client->seat ? "►" : " ", i + 1,
                      state == SEAT_EMPTY ? "(free)" : client->roster[i].name, states[state]);
        if (client->roster[i].delay_ms >= 0)
            canvas_printf(canvas, inside.x + inside.width - 7, inside.y + i, STYLE_DIM, "%4d ms",
                          client->roster[i].delay_ms);
    }
    char line[64] = "It starts when all here are ready.";
    if (!client->admitted)
        copy_string(line, sizeof line, "Connecting...");
    else if (client->starts_at)
        snprintf(line, sizeof line, "Starting in %d seconds",
                 clock_timeout(client->starts_at) / 1000);
    canvas_text_centred(canvas, inside, inside.y + MAX_SEATS + 2, STYLE_TEXT, line);
    if (invitation) {
        snprintf(line, sizeof line, "prospector join %s", invitation);
        canvas_text_centred(canvas, inside, inside.y + MAX_SEATS, STYLE_TEXT, "Friends come with:");
        canvas_text_centred(canvas, inside, inside.y + MAX_SEATS + 1, STYLE_KEY, line);
    }
    draw_keys_centred(
        canvas, inside, inside.y + MAX_SEATS + 3,
        keymap_hint(keymap, "%s   {q} leave",
                    client->seat == NO_SEAT ? "you are watching" : "{fire} ready   {help} help")
            .text);
}
