/* It never stands between a visitor and a game. */
#include "arcade/lobby/motd.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "ui/kit/panel.h"

#include <stdlib.h>
#include <string.h>

enum { ROWS = 2, WIDEST = 76, ALWAYS_FITS = LEAST_WIDTH - 2 };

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

static Rect place_on(const Canvas *canvas)
{
    Rect area = canvas_centred(canvas, min_int(canvas->width - 2, WIDEST), LEAST_HEIGHT);
    return (Rect){area.x, area.y + LEAST_HEIGHT - ROWS, area.width, ROWS};
}

static void draw_poster(void *context)
{
    const Poster *poster = context;
    Canvas *canvas = poster->hall->app->canvas;
    Rect place = place_on(canvas);
    hall_draw(poster->hall);
    canvas_fill(canvas, (Rect){0, place.y, canvas->width, poster->message.length ? ROWS : 0}, ' ',
                STYLE_TEXT);
    draw_lines(canvas, place, text_string(&poster->message), 0);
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
    Canvas *canvas = hall->app->canvas;
    Poster poster = {.hall = hall};
    arcade_motd(&poster.message, &(Problem){0}); /* `check` tells the owner of any trouble */
    MenuItem *items = memcpy(allocate((size_t)(menu->count + 1) * sizeof *items), menu->items,
                             (size_t)menu->count * sizeof *items);
    items[menu->count] = (MenuItem){.key = 'i', .text = "All of today's message"};
    Menu own = *menu;
    own.items = items;
    own.count += draw_lines(canvas, (Rect){.width = max_int(place_on(canvas).width, ALWAYS_FITS)},
                            text_string(&poster.message), 0) > ROWS;
    own.backdrop = draw_poster;
    own.context = &poster;
    int choice;
    while ((choice = menu_run(hall->app, &own)) == menu->count)
        show_page(hall->app, poster.message.data);
    menu->chosen = min_int(own.chosen, menu->count - 1);
    text_free(&poster.message);
    free(items);
    return choice;
}
