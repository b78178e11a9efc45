#include "ui/help.h"

#include "base/numbers.h"
#include "ui/panel.h"

#include <stdio.h>

enum { LINE_SIZE = 96, MAX_LINES = 6, TEXT_WIDTH = LEAST_WIDTH - 4, AIM_LINES = 3 };

typedef struct {
    char lines[MAX_LINES][LINE_SIZE];
    int count;
} KeyLines;

#define ADD_LINE(keys, ...) snprintf((keys)->lines[(keys)->count++], LINE_SIZE, __VA_ARGS__)

static bool has_stop_key(const App *app, const Game *game)
{
    return !game->turn_based && app_key_mode(app) == KEYS_LATCH;
}

static void describe_two_players(KeyLines *keys, bool latched)
{
    ADD_LINE(keys, "Left:  [wasd] [qezc]  [space] fire");
    ADD_LINE(keys, "Right: [arrows] [yubn]  [Enter] fire");
    if (latched)
        ADD_LINE(keys, "[x] and [.] stop; fire toggles");
}

static KeyLines describe_keys(const App *app, const Game *game, int humans)
{
    const Cover *cover = game->cover;
    Keymap keymap = app_keymap(app, game);
    KeyLines keys = {0};
    char spelled[ACT_MUTE + 1][2];
    const char *names[ACT_MUTE + 1];
    for (Action action = ACT_UP; action <= ACT_MUTE; action++)
        names[action] = keymap_name(&keymap, action, spelled[action]);

    if (humans > 1) {
        describe_two_players(&keys, has_stop_key(app, game));
    } else {
        ADD_LINE(&keys, "[arrows] or [%s %s %s %s] move", names[ACT_UP], names[ACT_LEFT],
                 names[ACT_DOWN], names[ACT_RIGHT]);
        if (cover->diagonals)
            ADD_LINE(&keys, "[%s]↖ [%s]↗ [%s]↙ [%s]↘, [yubn] or keypad", names[ACT_UP_LEFT],
                     names[ACT_UP_RIGHT], names[ACT_DOWN_LEFT], names[ACT_DOWN_RIGHT]);
        if (has_stop_key(app, game))
            ADD_LINE(&keys, "you keep going until [%s] stops you", names[ACT_STOP]);
        ADD_LINE(&keys, "[%s] %s%s", names[ACT_FIRE], cover->fire,
                 cover->held_fire && has_stop_key(app, game) ? " on and off" : "");
    }
    ADD_LINE(&keys, "[%s] menu  [%s] help  [%s] mute", names[ACT_PAUSE], names[ACT_HELP],
             names[ACT_MUTE]);
    return keys;
}

static void draw_aim(Canvas *canvas, Rect area, const Cover *cover)
{
    for (int i = 0; i < AIM_LINES; i++)
        canvas_text_centred(canvas, area, area.y + i, (Style){INK_WHITE, INK_BLACK}, cover->aim[i]);
}

static void draw_key_lines(Canvas *canvas, Rect area, int y, const KeyLines *keys)
{
    for (int i = 0; i < keys->count; i++)
        draw_keys_centred(canvas, area, y + i, keys->lines[i]);
}

void help_draw_ready(App *app, const Game *game, int humans, bool full, const char *prompt)
{
    KeyLines keys = describe_keys(app, game, humans);
    Rect inside = draw_panel(app->canvas, full ? TEXT_WIDTH : utf8_length(prompt) + 8,
                             full ? AIM_LINES + keys.count + 3 : 1, "GET READY");
    if (full) {
        draw_aim(app->canvas, inside, game->cover);
        draw_key_lines(app->canvas, inside, inside.y + AIM_LINES + 1, &keys);
    }
    canvas_text_centred(app->canvas, inside, inside.y + inside.height - 1,
                        (Style){INK_LIME, INK_BLACK}, prompt);
}

void help_run(App *app, const Game *game, int humans)
{
    Canvas *canvas = app->canvas;
    do {
        KeyLines keys = describe_keys(app, game, humans);
        canvas_clear(canvas);
        Rect inside = draw_panel(canvas, 74, LEAST_HEIGHT - 2, game->cover->title);
        draw_aim(canvas, inside, game->cover);
        Rect guide = {inside.x, inside.y + AIM_LINES + 1, inside.width, GUIDE_HEIGHT};
        canvas_clip(canvas, guide);
        game->cover->draw_guide(canvas, guide);
        canvas_unclip(canvas);
        draw_key_lines(canvas, inside, inside.y + inside.height - max_int(keys.count, 4), &keys);
        canvas_text_centred(canvas, inside, inside.y + inside.height, STYLE_DIM,
                            " any key goes back ");
    } while (app_show_page(app));
}

void help_hint(const App *app, const Game *game, int humans, char hint[static HINT_SIZE])
{
    Keymap keymap = app_keymap(app, game);
    char spelled[4][2];
    bool roomy = app->canvas->width >= 2 * LEAST_WIDTH;
    Text text = {0};
    if (game->cover->diagonals && game->turn_based)
        text_add_string(&text, roomy ? "q↖ e↗ z↙ c↘  " : "qezc slant  ");
    if (has_stop_key(app, game))
        text_printf(&text, "%s%s stop  ", keymap_name(&keymap, ACT_STOP, spelled[0]),
                    humans > 1 ? " ." : "");
    if (roomy)
        text_printf(&text, "%s%s %s  ", keymap_name(&keymap, ACT_FIRE, spelled[1]),
                    humans > 1 ? " Enter" : "", game->cover->fire);
    text_printf(&text, "%s help", keymap_name(&keymap, ACT_HELP, spelled[2]));
    copy_string(hint, HINT_SIZE, text.data);
    text_free(&text);
}
