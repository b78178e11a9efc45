/* Menus and messages. */
#include "ui/widgets/menu.h"

#include "base/numbers.h"
#include "ui/widgets/panel.h"

#include <string.h>

enum { LEAST_MENU_WIDTH = 24, FRAME_ROWS = 4, MOST_LETTERS = 24 };

Action menu_action(const Keymap *keymap, int code)
{
    static const Action fixed[K_RIGHT + 1] = {
        [K_ENTER] = ACT_FIRE, [K_ESCAPE] = ACT_PAUSE, [K_UP] = ACT_UP,
        [K_DOWN] = ACT_DOWN,  [K_LEFT] = ACT_LEFT,    [K_RIGHT] = ACT_RIGHT};
    return code < COUNT_OF(fixed) && fixed[code] ? fixed[code] : keymap_find(keymap, code).action;
}

static Keymap keys_of(const App *app, const Menu *menu)
{
    Keymap keymap =
        menu->game ? preferred_keymap(&app->preferences, menu->game) : app->preferences.keymap;
    char letters[MOST_LETTERS + 1] = "";
    for (int i = 0, count = 0; i < menu->count && count < MOST_LETTERS; i++)
        if (menu->items[i].key)
            letters[count++] = menu->items[i].key;
    keymap_add_commands(&keymap, letters);
    return keymap;
}

static void draw_item(Canvas *canvas, Rect row, const MenuItem *item, const Keymap *keymap,
                      bool chosen)
{
    Style style = chosen ? STYLE_CHOSEN : STYLE_TEXT;
    canvas_fill(canvas, row, ' ', style);
    canvas_printf(canvas, row.x, row.y, style, "%s %s", chosen ? "►" : " ", item->text);
    if (!item->key && !item->action)
        return;
    Hint key = item->key ? keymap_hint(keymap, "{%c}", item->key)
                         : keymap_hint(keymap, "{%s}", action_names[item->action]);
    canvas_keys(canvas, row.x + row.width - 1 - keys_length(key.text), row.y, style,
                chosen ? style.ink : STYLE_KEY.ink, key.text);
}

static const char *next_line(const char *line)
{
    const char *end = strchr(line, '\n');
    return end ? end + 1 : NULL;
}

static void draw_menu(App *app, const Menu *menu, const Keymap *keymap)
{
    Canvas *canvas = app->canvas;
    canvas_clear(canvas);
    if (menu->backdrop && app_fits(app))
        menu->backdrop(menu->context);
    int width = max_int(LEAST_MENU_WIDTH, utf8_length(menu->title) + 2), top = 1;
    for (const char *line = menu->note; line; line = next_line(line), top++)
        width = max_int(width, (int)strcspn(line, "\n") + 2);
    for (int i = 0; i < menu->count; i++)
        width = max_int(width, utf8_length(menu->items[i].text) + 6);
    Rect room = (menu->room ? menu->room : canvas_bounds)(canvas);
    int rows = clamp_int(room.height - FRAME_ROWS - top, 1, menu->count);
    int first = clamp_int(menu->chosen - rows / 2, 0, menu->count - rows);
    Rect inside = draw_panel_in(canvas, room, width, top + rows + 2, menu->title);
    canvas_clip(canvas, inside);
    int y = inside.y;
    for (const char *line = menu->note; line; line = next_line(line)) {
        int length = (int)strcspn(line, "\n");
        canvas_printf(canvas, inside.x + (inside.width - length) / 2, y++, STYLE_BRIGHT, "%.*s",
                      length, line);
    }
    for (int row = 0; row < rows; row++)
        draw_item(canvas, (Rect){inside.x, inside.y + top + row, inside.width, 1},
                  &menu->items[first + row], keymap, first + row == menu->chosen);
    if (first > 0)
        canvas_put(canvas, inside.x + 2, inside.y + top - 1, U'▲', STYLE_DIM);
    if (first + rows < menu->count)
        canvas_put(canvas, inside.x + 2, inside.y + top + rows, U'▼', STYLE_DIM);
    draw_keys_centred(canvas, inside, inside.y + top + rows + 1, "[↑↓] [Enter]  [Esc] back");
    app_show(app);
}

int menu_run(App *app, Menu *menu)
{
    Keymap keymap = keys_of(app, menu);
    app_silence(app);
    while (!app->quitting) {
        draw_menu(app, menu, &keymap);
        Input input = app_wait(app, NEVER, -1);
        if (!pressed(input) || !app_fits(app))
            continue;
        Action action = menu_action(&keymap, input.key.code);
        char command = keymap_find(&keymap, input.key.code).command;
        menu->chosen =
            wrap_int(menu->chosen + (action == ACT_DOWN) - (action == ACT_UP), menu->count);
        if (!freshly_pressed(input))
            continue;
        for (int i = 0; i < menu->count; i++)
            if (command ? menu->items[i].key == command : action && menu->items[i].action == action)
                return menu->chosen = i;
        if (action == ACT_FIRE)
            return menu->chosen;
        if (action == ACT_PAUSE)
            break;
        if (action == ACT_MUTE)
            app_toggle_mute(app);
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
