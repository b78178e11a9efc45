/* The help pages, the card before play, and the hint that stays. */
#include "ui/screens/help.h"

#include "base/numbers.h"
#include "ui/widgets/panel.h"

enum { MAX_LINES = 6, TEXT_WIDTH = LEAST_WIDTH - 4, AIM_LINES = 3, PAGE_WIDTH = 74 };

typedef struct {
    Hint lines[MAX_LINES];
    int count;
} KeyLines;

#define ADD_LINE(keys, keymap, ...)                                                                \
    ((keys)->lines[(keys)->count++] = keymap_hint(keymap, __VA_ARGS__))

static bool has_stop_key(const App *app, const Game *game)
{
    return !game->turn_based && app_key_mode(app) == KEYS_LATCH;
}

static bool arrows_move(const Keymap *keymap)
{
    return keymap_find(keymap, K_UP).action == ACT_UP &&
           keymap_find(keymap, K_DOWN).action == ACT_DOWN &&
           keymap_find(keymap, K_LEFT).action == ACT_LEFT &&
           keymap_find(keymap, K_RIGHT).action == ACT_RIGHT;
}

static void describe_two_players(KeyLines *keys, const Keymap *keymap, bool latched)
{
    ADD_LINE(
        keys, keymap,
        "Left:  {1:up left down right} {1:up-left up-right down-left down-right}  {1:fire} fire");
    ADD_LINE(
        keys, keymap,
        "Right: {2:up left down right} {2:up-left up-right down-left down-right}  {2:fire} fire");
    if (latched)
        ADD_LINE(keys, keymap, "{1:stop} and {2:stop} stop; fire toggles");
}

static KeyLines describe_keys(const App *app, const Game *game, int humans)
{
    const GameInfo *info = game->info;
    Keymap keymap = preferred_keymap(&app->preferences, game);
    KeyLines keys = {0};
    if (humans > 1) {
        describe_two_players(&keys, &keymap, has_stop_key(app, game));
    } else {
        ADD_LINE(&keys, &keymap, "%s{up left down right} move",
                 arrows_move(&keymap) ? "[arrows] or " : "");
        if (info->diagonals)
            ADD_LINE(&keys, &keymap,
                     "{up-left}↖ {up-right}↗ {down-left}↙ {down-right}↘ on the slant");
        if (has_stop_key(app, game))
            ADD_LINE(&keys, &keymap, "you keep going until {stop} stops you");
        ADD_LINE(&keys, &keymap, "{fire} %s%s%s", info->fire,
                 info->held_fire && has_stop_key(app, game) ? " on and off" : "",
                 info->has_map ? "  {map} map" : "");
    }
    ADD_LINE(&keys, &keymap, "{pause} menu  {help} help  {mute} mute");
    return keys;
}

static void draw_aim(Canvas *canvas, Rect area, const char *const *aim)
{
    for (int i = 0; i < AIM_LINES; i++)
        canvas_text_centred(canvas, area, area.y + i, STYLE_BRIGHT, aim[i]);
}

static void draw_key_lines(Canvas *canvas, Rect area, int y, const KeyLines *keys)
{
    for (int i = 0; i < keys->count; i++)
        draw_keys_centred(canvas, area, y + i, keys->lines[i].text);
}

void help_draw_ready(App *app, const Game *game, int humans, const char *note,
                     const char *const *aim, const char *prompt)
{
    KeyLines keys = describe_keys(app, game, humans);
    int note_rows = !note ? 0 : aim ? 2 : 1;
    int width = max_int(utf8_length(prompt) + 8, note ? utf8_length(note) : 0);
    Rect inside = draw_panel(app->canvas, aim ? TEXT_WIDTH : width,
                             note_rows + (aim ? AIM_LINES + keys.count + 3 : 1), "GET READY");
    canvas_text_centred(app->canvas, inside, inside.y + inside.height - 1, STYLE_GOOD, prompt);
    if (note)
        canvas_text_centred(app->canvas, inside, inside.y, STYLE_KEY, note);
    inside.y += note_rows;
    if (aim) {
        draw_aim(app->canvas, inside, aim);
        draw_key_lines(app->canvas, inside, inside.y + AIM_LINES + 1, &keys);
    }
}

void help_run(App *app, const Game *game, int humans)
{
    Canvas *canvas = app->canvas;
    int pages = max_int(game->info->guide_pages, 1);
    for (int page = 0; page < pages && !app->quitting; page += !app_show_page(app)) {
        KeyLines keys = describe_keys(app, game, humans);
        canvas_clear(canvas);
        Rect inside = draw_panel(canvas, PAGE_WIDTH, LEAST_HEIGHT - 2, game->info->title);
        draw_aim(canvas, inside, game->info->aim);
        Rect guide = {inside.x, inside.y + AIM_LINES + 1, inside.width, GUIDE_HEIGHT};
        canvas_clip(canvas, guide);
        game->info->draw_guide(canvas, guide, page);
        canvas_unclip(canvas);
        draw_key_lines(canvas, inside, inside.y + inside.height - max_int(keys.count, 4), &keys);
        canvas_text_centred(canvas, inside, inside.y + inside.height, STYLE_DIM,
                            page + 1 < pages ? " any key shows more " : " any key goes back ");
    }
}

Hint help_hint(const App *app, const Game *game, int humans)
{
    const GameInfo *info = game->info;
    Keymap keymap = preferred_keymap(&app->preferences, game);
    bool roomy = app->canvas->width >= 2 * LEAST_WIDTH;
    Text text = {0};
    if (info->diagonals && game->turn_based)
        text_add_string(&text, roomy ? "{up-left}↖ {up-right}↗ {down-left}↙ {down-right}↘  "
                                     : "{up-left up-right down-left down-right} slant  ");
    if (has_stop_key(app, game))
        text_add_string(&text, humans > 1 ? "{1:stop} {2:stop} stop  " : "{stop} stop  ");
    if (roomy)
        text_printf(&text, "%s %s  %s", humans > 1 ? "{1:fire} {2:fire}" : "{fire}", info->fire,
                    info->has_map ? "{map} map  " : "");
    Hint hint = keymap_hint(&keymap, "%s{help} help", text_string(&text));
    text_free(&text);
    return hint;
}
