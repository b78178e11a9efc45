#include "ui/menu.h"

#include "base/numbers.h"
#include "ui/panel.h"

enum { LEAST_MENU_WIDTH = 24, FRAME_ROWS = 6 };

static void draw_menu(App *app, const Menu *menu)
{
    Canvas *canvas = app->canvas;
    canvas_clear(canvas);
    if (menu->backdrop && app_fits(app))
        menu->backdrop(menu->context);
    int width = max_int(LEAST_MENU_WIDTH, utf8_length(menu->title) + 2);
    for (int i = 0; i < menu->count; i++)
        width = max_int(width, utf8_length(menu->items[i].text) + 6);
    int rows = clamp_int(canvas->height - FRAME_ROWS, 1, menu->count);
    int first = clamp_int(menu->chosen - rows / 2, 0, menu->count - rows);

    Rect inside = draw_panel(canvas, width, rows + 3, menu->title);
    canvas_clip(canvas, inside);
    for (int row = 0; row < rows; row++) {
        const MenuItem *item = &menu->items[first + row];
        bool chosen = first + row == menu->chosen;
        canvas_printf(canvas, inside.x, inside.y + 1 + row, chosen ? STYLE_CHOSEN : STYLE_TEXT,
                      "%s %-*s", chosen ? "►" : " ", inside.width, item->text);
        if (item->key)
            canvas_put(canvas, inside.x + inside.width - 2, inside.y + 1 + row, (uint8_t)item->key,
                       chosen ? STYLE_CHOSEN : STYLE_KEY);
    }
    draw_keys_centred(canvas, inside, inside.y + rows + 2, "[↑↓] [Enter]  [Esc] back");
    app_show(app);
}

int menu_run(App *app, Menu *menu)
{
    app_hush(app);
    while (!app->quitting) {
        draw_menu(app, menu);
        Input input = app_wait(app, NEVER, -1);
        int code = pressed(input);
        if (!code || !app_fits(app))
            continue;
        Action action = menu->keymap->keys[code].action;
        bool fresh = input.key.stroke == STROKE_PRESS;
        for (int i = 0; fresh && i < menu->count; i++)
            if (menu->items[i].key == code)
                return menu->chosen = i;
        if (fresh && (code == K_ENTER || action == ACT_FIRE))
            return menu->chosen;
        if (fresh && (code == K_ESCAPE || action == ACT_PAUSE))
            break;
        if (fresh && action == ACT_MUTE)
            app_toggle_mute(app);
        menu->chosen =
            wrap_int(menu->chosen + (action == ACT_DOWN) - (action == ACT_UP), menu->count);
    }
    return MENU_CANCELLED;
}

void message_run(App *app, const char *title, const char *text)
{
    enum { WIDTH = LEAST_WIDTH - 4 };
    do {
        int rows = utf8_length(text) / (WIDTH - 6) + 1;
        canvas_clear(app->canvas);
        Rect inside = draw_panel(app->canvas, WIDTH, rows + 3, title);
        draw_wrapped(app->canvas, (Rect){inside.x, inside.y + 1, inside.width, rows}, STYLE_TEXT,
                     text);
        draw_keys_centred(app->canvas, inside, inside.y + rows + 2, "[any key] goes back");
    } while (app_show_page(app));
}
