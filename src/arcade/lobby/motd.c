/* It never stands between a visitor and a game. */
#include "arcade/lobby/motd.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "ui/widgets/panel.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST = 76, MORE_KEY = 'i' };

typedef struct {
    Hall *hall;
    Text message;
} Poster;

/* Draws each line that fits, wrapped, and returns how many rows all would take. */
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

static void draw_poster(void *context)
{
    const Poster *poster = context;
    App *app = poster->hall->app;
    Canvas *canvas = app->canvas;
    Rect footer = hall_footer(canvas),
         place = canvas_centred(canvas, min_int(canvas->width - 2, WIDEST), 0);
    hall_draw(poster->hall);
    canvas_fill(canvas, footer, ' ', STYLE_TEXT);
    if (draw_lines(canvas, (Rect){place.x, footer.y, place.width, footer.height},
                   poster->message.data, 0) <= footer.height)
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

int motd_menu_run(Hall *hall, Menu *menu)
{
    Poster poster = {.hall = hall};
    arcade_motd(&poster.message, &(Problem){0}); /* `check` tells the owner of any trouble */
    MenuItem *items = memcpy(allocate((size_t)(menu->count + 1) * sizeof *items), menu->items,
                             (size_t)menu->count * sizeof *items);
    items[menu->count] = (MenuItem){.key = MORE_KEY, .text = "Message of the day"};
    Menu own = *menu;
    if (poster.message.length > 0) {
        own.items = items;
        own.count++;
        own.backdrop = draw_poster;
        own.context = &poster;
    }
    int choice;
    while ((choice = menu_run(hall->app, &own)) == menu->count)
        show_page(hall->app, text_string(&poster.message));
    menu->chosen = min_int(own.chosen, menu->count - 1);
    text_free(&poster.message);
    free(items);
    return choice;
}
