/* Gathers the ready card's rows, and puts as many as fit under the player's figure, or over it. */
#include "ui/screens/play/ready_card.h"

#include "base/numbers.h"
#include "ui/commands.h"
#include "ui/steering_options.h"
#include "ui/widgets/drawing.h"

enum { WIDEST_CARD = 76, FRAME_COLUMNS = 4, FRAME_ROWS = 2, MOST_KEY_ROWS = 8, KEY_GAP = 3 };
enum { FIGURE_GAP = 2 }; /* rows between the figure and the card, if there is room */

/* What the keys do, as in "[X] Stop", several to a row. */
typedef struct {
    Keymap keymap;
    int width;
    Phrase rows[MOST_KEY_ROWS];
    int count;
} KeyRows;

static void start_row(KeyRows *keys, Phrase words)
{
    if (keys->count < MOST_KEY_ROWS)
        keys->rows[keys->count++] = words;
}

static void add_words(KeyRows *keys, Phrase words)
{
    Phrase *last = keys->count > 0 ? &keys->rows[keys->count - 1] : NULL;
    if (last && keys_length(last->text) + KEY_GAP + keys_length(words.text) <= keys->width)
        *last = phrase_of("%s%*s%s", last->text, KEY_GAP, "", words.text);
    else
        start_row(keys, words);
}

static KeyName key_for(const KeyRows *keys, Action action, KeyOwner whose)
{
    return key_on_screen(keymap_key(&keys->keymap, action, whose));
}

/* Names the keys of four actions, as in "[W A S D]". */
static Phrase four_keys(const KeyRows *keys, const Action actions[static 4], KeyOwner whose)
{
    return phrase_of("[%s %s %s %s]", key_for(keys, actions[0], whose).text,
                     key_for(keys, actions[1], whose).text, key_for(keys, actions[2], whose).text,
                     key_for(keys, actions[3], whose).text);
}

static void describe_keys(KeyRows *keys, const GameScreen *screen, KeyOwner whose)
{
    static const Action moves[] = {ACT_UP, ACT_LEFT, ACT_DOWN, ACT_RIGHT};
    static const Action diagonals[] = {ACT_UP_LEFT, ACT_UP_RIGHT, ACT_DOWN_LEFT, ACT_DOWN_RIGHT};
    const Game *game = screen->screen.game;
    const char *start = "";
    if (whose != FOR_ANYONE)
        start = whose == FOR_FIRST ? "Left player: " : "Right player: ";
    else if (keymap_arrows_move(&keys->keymap))
        start = "[Arrows] or ";
    start_row(keys, phrase_of("%s%s Move", start, four_keys(keys, moves, whose).text));
    if (!game->turn_based && app_key_mode(screen->screen.app) == KEYS_LATCH)
        add_words(keys, phrase_of("[%s] Stop", key_for(keys, ACT_STOP, whose).text));
    if (!screen->has_nothing_to_fire)
        add_words(keys, phrase_of("[%s] %s", key_for(keys, ACT_FIRE, whose).text,
                                  screen->fire_label.text));
    if (game->info->diagonals)
        add_words(keys, phrase_of("%s Diagonals", four_keys(keys, diagonals, whose).text));
}

static void describe_all_keys(KeyRows *keys, const GameScreen *screen)
{
    if (screen->humans == 1)
        describe_keys(keys, screen, FOR_ANYONE);
    if (screen->humans > 1) {
        describe_keys(keys, screen, FOR_FIRST);
        describe_keys(keys, screen, FOR_SECOND);
    }
}

/* The rows between the figure and the hint line; or those above the figure, if they are more. */
static Rect room_beside_figure(const Canvas *canvas, Rect figure)
{
    int end = canvas->hint_area.y > figure.y ? canvas->hint_area.y : canvas->height;
    int top = figure.y + figure.height;
    if (end - top >= figure.y - 1)
        return (Rect){0, top, canvas->width, end - top};
    return (Rect){0, 0, canvas->width, figure.y};
}

/* The card stays near the figure, so that the far end of the picture can be seen beyond it. */
static Rect place_frame(Rect room, int width, int height)
{
    int gap = min_int(room.height - height, FIGURE_GAP);
    int y = room.y == 0 ? room.height - height - gap : room.y + gap;
    return (Rect){(room.width - width) / 2, max_int(y, 0), width, height};
}

void ready_card_draw(GameScreen *screen, const void *state, ReadyCard ready, Canvas *canvas)
{
    const GameInfo *info = screen->screen.game->info;
    const char *warning =
        info->ready_warning && !ready.is_brief ? info->ready_warning(state) : NULL;
    const char *note = ready.note ? ready.note : "";
    int width = ready.is_brief ? LEAST_WIDTH : min_int(canvas->width, WIDEST_CARD);
    KeyRows keys = {screen_keymap(&screen->screen), .width = width - FRAME_COLUMNS};
    Problem aim = {""};
    if (!ready.is_brief) {
        problem_set(&aim, "%s %s %s", info->aim[0], info->aim[1], info->aim[2]);
        describe_all_keys(&keys, screen);
    }

    /* In a low window the aim is left out first, and then the last rows of keys. */
    canvas_unclip(canvas);
    Rect room = room_beside_figure(canvas, screen->figure);
    int note_rows = wrapped_height(note, keys.width);
    int warning_rows = warning ? wrapped_height(warning, keys.width) : 0;
    int aim_rows = wrapped_height(aim.text, keys.width);
    int fixed_rows = FRAME_ROWS + note_rows + warning_rows + 1;
    if (fixed_rows + aim_rows + keys.count > room.height)
        aim_rows = 0;
    keys.count = min_int(keys.count, max_int(room.height - fixed_rows, screen->humans));

    Rect frame = place_frame(room, width, fixed_rows + aim_rows + keys.count);
    Rect rest = draw_box(canvas, frame, "Get ready");
    rest = rows_after(rest, draw_wrapped(canvas, rest, STYLE_HEADING, note));
    if (aim_rows > 0)
        rest = rows_after(rest, draw_wrapped(canvas, rest, STYLE_BRIGHT, aim.text));
    if (warning)
        rest = rows_after(rest, draw_wrapped(canvas, rest, STYLE_BAD, warning));
    for (int row = 0; row < keys.count; row++)
        canvas_keys(canvas, rest.x, rest.y + row, STYLE_TEXT, STYLE_KEY.ink, keys.rows[row].text);
    draw_line_centred(canvas, row_of(rest, keys.count), STYLE_GOOD, ready.prompt);
}
