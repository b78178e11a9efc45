/* Lays out the bottom line from a screen's commands, and draws the footer. */
#include "ui/widgets/footer.h"

#include "base/numbers.h"
#include "ui/commands.h"
#include "ui/widgets/drawing.h"

#include <string.h>

#define STYLE_BAR ((Style){INK_SILVER, INK_COAL})
#define GAP "  "

enum { MARGIN = 1, MOST_HELP_ROWS = 3 };

static void remove_label(CommandSet *set, const char *label)
{
    int kept = 0;
    for (int i = 0; i < set->count; i++)
        if (strcmp(set->all[i].command->label, label) != 0)
            set->all[kept++] = set->all[i];
    set->count = kept;
}

static CommandSet commands_for_bar(const Screen *screen)
{
    CommandSet set = commands_of(screen);
    int kept = 0;
    for (int i = 0; i < set.count; i++)
        if (set.all[i].key && !set.all[i].command->help_only)
            set.all[kept++] = set.all[i];
    set.count = kept;
    return set;
}

/* The higher the result, the longer a command stays on a bottom line that is too short. */
static int importance(const CommandSet *set, int index)
{
    const Command *command = set->all[index].command;
    if (command->key == K_ESCAPE || command->action == ACT_PAUSE)
        return 5;
    if (command->key == K_ENTER && !set->all[index].is_standard)
        return 4;
    if (command->key == '?' || command->action == ACT_HELP)
        return 3;
    if (!set->all[index].is_standard)
        return 1;
    return command->key == K_UP || command->key == K_DOWN ? 0 : 2;
}

/* Returns the words after a command's key. Neighbours with the same label share it. */
static const char *words_after_key(const CommandSet *set, int index)
{
    const char *label = set->all[index].command->label;
    bool is_shared =
        index + 1 < set->count && strcmp(label, set->all[index + 1].command->label) == 0;
    return is_shared ? NULL : label;
}

static void append(KeyBar *bar, size_t *used, const char *string)
{
    for (; *string && *used + 1 < sizeof bar->text; string++)
        bar->text[(*used)++] = *string;
    bar->text[*used] = '\0';
}

/* A game does this for every picture, so it uses neither printf nor the heap. */
static void lay_out(KeyBar *bar, const CommandSet *set)
{
    size_t used = 0;
    bar->text[0] = '\0';
    bar->length = 0;
    bar->target_count = set->count;
    for (int i = 0; i < set->count; i++) {
        const char *label = words_after_key(set, i), *piece = bar->text + used;
        bool is_arrow = set->all[i].key >= K_UP && set->all[i].key <= K_RIGHT;
        append(bar, &used, "[");
        append(bar, &used, key_on_screen(set->all[i].key).text);
        append(bar, &used, is_arrow && !label ? "]" : "] "); /* only arrows stand side by side */
        if (label) {
            append(bar, &used, label);
            append(bar, &used, i + 1 < set->count ? GAP : "");
        }
        bar->length += keys_length(piece);
        bar->targets[i].end = bar->length;
        bar->targets[i].command = set->all[i].command;
    }
}

const char *key_bar_text(Screen *screen, int width)
{
    KeyBar *bar = &screen->key_bar;
    CommandSet set = commands_for_bar(screen);
    for (lay_out(bar, &set); bar->length > width && set.count > 0; lay_out(bar, &set)) {
        int least = 0;
        for (int i = 1; i < set.count; i++)
            least = importance(&set, i) <= importance(&set, least) ? i : least;
        remove_label(&set, set.all[least].command->label);
    }
    return bar->text;
}

static const char *fit_key_bar(void *screen, int columns)
{
    return key_bar_text(screen, columns);
}

void key_bar_show_in(Screen *screen, View *view)
{
    view->text.fit_hint = fit_key_bar;
    view->text.hint_context = screen;
}

void key_bar_draw_in(Screen *screen, Canvas *canvas, Rect row)
{
    const char *keys = key_bar_text(screen, row.width);
    canvas_keys(canvas, row.x, row.y, STYLE_TEXT, STYLE_KEY.ink, keys);
    canvas->hint_area = (Rect){row.x, row.y, keys_length(keys), 1};
}

const Command *key_bar_command_at(const Screen *screen, Mouse mouse)
{
    const KeyBar *bar = &screen->key_bar;
    if (!rect_holds(bar->area, mouse.x, mouse.y))
        return NULL;
    /* In a bitmap, the line's characters are not the size of the terminal's. */
    int character = (2 * (mouse.x - bar->area.x) + 1) * bar->length / (2 * bar->area.width);
    int target = 0;
    while (target < bar->target_count && character >= bar->targets[target].end)
        target++;
    if (target == bar->target_count)
        return NULL;
    /* On a slow link or a busy host, the line may be older than the screen's state. */
    const Command *command = bar->targets[target].command;
    return !command->is_available || command->is_available(screen) ? command : NULL;
}

/* All rows get the room that the longest explanation needs, so that the list keeps its size. */
static int help_height(const List *list, int width)
{
    int height = 0;
    for (int i = 0; i < list->count; i++)
        if (list->entries[i].row.help)
            height = max_int(height, wrapped_height(list->entries[i].row.help, width - 2 * MARGIN));
    return min_int(height, MOST_HELP_ROWS);
}

Rect area_above_footer(const Screen *screen, const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width,
                  canvas->height - 1 - help_height(&screen->list, canvas->width)};
}

void footer_draw(Screen *screen, Canvas *canvas)
{
    Rect footer = rows_after(canvas_bounds(canvas), area_above_footer(screen, canvas).height);
    Rect help = {MARGIN, footer.y, footer.width - 2 * MARGIN, footer.height - 1};
    const Row *row = list_selected_row(&screen->list);
    canvas_fill(canvas, footer, ' ', STYLE_TEXT);
    if (row && row->help)
        draw_wrapped(canvas, help, (Style){INK_ICE, INK_BLACK}, row->help);

    int y = canvas->height - 1;
    const char *keys = key_bar_text(screen, canvas->width - MARGIN);
    canvas_fill(canvas, (Rect){0, y, canvas->width, 1}, ' ', STYLE_BAR);
    canvas_keys(canvas, MARGIN, y, STYLE_BAR, STYLE_KEY.ink, keys);
    screen->key_bar.area = (Rect){MARGIN, y, screen->key_bar.length, 1};
}
