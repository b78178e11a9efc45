/* Writes a game's help from its GameInfo and the player's own keys. */
#include "ui/screens/menus/game_help.h"

#include "base/numbers.h"
#include "base/wording.h"
#include "gfx/small_font.h"
#include "ui/commands.h"
#include "ui/dialogs/text_page.h"
#include "ui/steering_options.h"

typedef struct {
    Text text;
    Keymap keymap;
    const GameInfo *info;
    bool keeps_going; /* the figure moves until it is stopped */
} Help;

/* Adds a line for the keys of the actions from `first` to `last`, unless none has a key. */
static void add_keys(Help *help, KeyOwner whose, Action first, Action last, const char *meaning)
{
    size_t start = help->text.length;
    for (Action action = first; action <= last; action++) {
        int key = keymap_key(&help->keymap, action, whose);
        if (key)
            text_printf(&help->text, "%s%s", help->text.length > start ? " " : "",
                        key_on_screen(key).text);
    }
    if (help->text.length > start)
        text_printf(&help->text, "\t%s\n", meaning);
}

static void add_key(Help *help, KeyOwner whose, Action action, const char *meaning)
{
    add_keys(help, whose, action, action, meaning);
}

static void add_player(Help *help, KeyOwner whose)
{
    Phrase fire = capitalised(help->info->fire);
    if (whose == FOR_ANYONE && keymap_arrows_move(&help->keymap))
        text_add_string(&help->text, "Arrows\tMove\n");
    add_keys(help, whose, ACT_UP, ACT_RIGHT, "Move up, down, left, right");
    if (help->info->diagonals)
        add_keys(help, whose, ACT_UP_LEFT, ACT_DOWN_RIGHT, "Move diagonally: ↖ ↗ ↙ ↘");
    if (help->keeps_going)
        add_key(help, whose, ACT_STOP, "Stop. You keep going until you press it");
    add_key(help, whose, ACT_FIRE, fire.text);
}

static int guide_pages(const GameInfo *info)
{
    return max_int(info->guide_pages, 1);
}

static void draw_guide_pages(const GameInfo *info, Canvas *canvas, Rect area)
{
    Rect clip = canvas->clip;
    for (int i = 0; i < guide_pages(info); i++) {
        Rect part = {area.x, area.y + i * (GUIDE_HEIGHT + 1), area.width, GUIDE_HEIGHT};
        canvas_clip(canvas, rect_overlap(clip, part));
        info->draw_guide(canvas, part, i);
    }
}

/* The guide is in pixels if the terminal has them, so that it looks as the game does. */
static void draw_guide(const Screen *page, Canvas *canvas, Rect area)
{
    Rect seen = rect_overlap(area, canvas->clip);
    if (seen.height <= 0)
        return;
    Canvas *small_text = sprite_layer_begin(canvas, seen, seen.width, seen.height);
    if (!small_text) {
        draw_guide_pages(page->game->info, canvas, area);
        return;
    }
    draw_guide_pages(page->game->info, small_text,
                     (Rect){0, area.y - seen.y, area.width, area.height});
    place_small_text(canvas);
}

void game_help_open(App *app, const Game *game, int humans)
{
    const GameInfo *info = game->info;
    Help help = {.keymap = preferred_keymap(&app->preferences, game),
                 .info = info,
                 .keeps_going = !game->turn_based && app_key_mode(app) == KEYS_LATCH};
    text_printf(&help.text, "%s %s %s\n\n", info->aim[0], info->aim[1], info->aim[2]);
    if (humans > 1) {
        text_add_string(&help.text, "The player on the left:\n");
        add_player(&help, FOR_FIRST);
        text_add_string(&help.text, "\nThe player on the right:\n");
        add_player(&help, FOR_SECOND);
        text_add_string(&help.text, "\n");
    } else {
        add_player(&help, FOR_ANYONE);
    }
    if (info->has_map)
        add_key(&help, FOR_ANYONE, ACT_MAP, "Show or hide the map");
    add_key(&help, FOR_ANYONE, ACT_PAUSE, "Pause");
    add_key(&help, FOR_ANYONE, ACT_MUTE, "Turn the sound off or on");
    text_add_string(&help.text, "\n");

    Screen *page =
        text_page_open(app, phrase_of("How to play %s", info->title).text, text_string(&help.text));
    page->game = game;
    page->is_help = true;
    text_page_add_picture(
        page, (TextPagePicture){guide_pages(info) * (GUIDE_HEIGHT + 1) - 1, draw_guide});
    text_free(&help.text);
}
