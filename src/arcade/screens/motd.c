/* Draws the message of the day. The visitor never has to dismiss it to reach a game. */
#include "arcade/screens/motd.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "ui/widgets/panel.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST = 76, MORE_KEY = 'i' };

typedef struct {
    Lobby *lobby;
    Text message;
} MotdBackdrop;

/* Draws the wrapped lines that fit, and returns how many rows the whole message needs. */
static int draw_lines(Canvas *canvas, Rect area, const char *message, int skipped)
{
    int row = 0;
    for (const char *at = message; *at; row++) {
        const char *end = wrap_end(at, area.width);
        if (row >= skipped && row - skipped < area.height)
            canvas_text_centred(canvas, area, area.y + row - skipped, (Style){INK_LEMON, INK_BLACK},
                                path_of("%.*s", (int)(end - at), at).text);
        at = end + strspn(end, " \n");
    }
    return row;
}

static void draw_backdrop(void *context)
{
    const MotdBackdrop *backdrop = context;
    App *app = backdrop->lobby->app;
    Canvas *canvas = app->canvas;
    Rect footer = lobby_footer(canvas),
         place = canvas_centred(canvas, min_int(canvas->width - 2, WIDEST), 0);
    lobby_draw_backdrop(backdrop->lobby);
    canvas_fill(canvas, footer, ' ', STYLE_TEXT);
    if (draw_lines(canvas, (Rect){place.x, footer.y, place.width, footer.height},
                   backdrop->message.data, 0) <= footer.height)
        return;
    Keymap keymap = app->preferences.keymap;
    keymap_add_commands(&keymap, (const char[]){MORE_KEY, '\0'});
    Hint more = keymap_hint(&keymap, " {%c} more", MORE_KEY);
    draw_keys(canvas, place.x + place.width - keys_length(more.text), footer.y + footer.height - 1,
              more.text);
}

static void show_page(App *app, const char *message)
{
    for (int skipped = 0, rows = 1; skipped < rows && !app->quitting;) {
        canvas_clear(app->canvas);
        int width = min_int(app->canvas->width - 4, WIDEST - 4);
        rows = draw_lines(app->canvas, (Rect){.width = width}, message, 0);
        int height = clamp_int(rows - skipped, 1, LEAST_HEIGHT - 4);
        Rect inside = draw_panel(app->canvas, width, height + 2, "MESSAGE OF THE DAY");
        draw_lines(app->canvas, (Rect){inside.x, inside.y, width, height}, message, skipped);
        draw_keys_centred(app->canvas, inside, inside.y + height + 1, "[any key] goes on");
        skipped += app_show_page(app) ? 0 : height;
    }
}

int motd_menu_run(Lobby *lobby, Menu *menu)
{
    MotdBackdrop backdrop = {.lobby = lobby};
    arcade_motd(&backdrop.message, &(Problem){0}); /* `check` tells the owner of any trouble */
    MenuItem *items = memcpy(allocate((size_t)(menu->count + 1) * sizeof *items), menu->items,
                             (size_t)menu->count * sizeof *items);
    items[menu->count] = (MenuItem){.key = MORE_KEY, .text = "Message of the day"};
    Menu own = *menu;
    if (backdrop.message.length > 0) {
        own.items = items;
        own.count++;
        own.backdrop = draw_backdrop;
        own.context = &backdrop;
    }
    int choice;
    while ((choice = menu_run(lobby->app, &own)) == menu->count)
        show_page(lobby->app, text_string(&backdrop.message));
    menu->chosen = min_int(own.chosen, menu->count - 1);
    text_free(&backdrop.message);
    free(items);
    return choice;
}
