/* The rows of a list, its selection, and how it is drawn and clicked. */
#include "ui/widgets/list.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "ui/widgets/drawing.h"

#include <stdlib.h>
#include <string.h>

/* A row is the selection's mark, the label, a gap, the value, and a column for the scroll marks. */
enum { MARK_WIDTH = 2, GAP = 2, SCROLL_WIDTH = 1, ARROW_WIDTH = 2 };

void list_add(List *list, Row row)
{
    const char **parts[] = {&row.label, &row.value, &row.help};
    size_t size = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        size += *parts[i] ? strlen(*parts[i]) + 1 : 0;
    char *strings = allocate(size + 1), *end = strings;
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (*parts[i]) {
            char *copy = end;
            end = stpcpy(copy, *parts[i]) + 1;
            *parts[i] = copy;
        }
    list->entries = grow_array(list->entries, (size_t)list->count, sizeof *list->entries);
    list->entries[list->count++] = (ListEntry){row, strings};
}

void list_add_gap(List *list)
{
    list_add(list, (Row){"", .is_heading = true});
}

void list_add_section(List *list, const char *heading)
{
    list_add_gap(list);
    list_add(list, (Row){heading, .is_heading = true});
}

void list_clear(List *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->entries[i].strings);
    free(list->entries);
    list->entries = NULL;
    list->count = 0;
}

static bool is_selectable(const List *list, int index)
{
    return index >= 0 && index < list->count && !list->entries[index].row.is_heading;
}

int list_selectable_count(const List *list)
{
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += is_selectable(list, i);
    return count;
}

const Row *list_selected_row(const List *list)
{
    return is_selectable(list, list->selected) ? &list->entries[list->selected].row : NULL;
}

/* Selects the nearest row that can be selected, looking first in the direction of `way`. */
static void select_near(List *list, int index, int way)
{
    index = clamp_int(index, 0, list->count - 1);
    for (int pass = 0; pass < 2; pass++, way = -way)
        for (int i = index; i >= 0 && i < list->count; i += way)
            if (is_selectable(list, i)) {
                list->selected = i;
                return;
            }
}

void list_settle_selection(List *list)
{
    if (!list->has_selection) {
        list->selected = 0;
        for (int i = list->count - 1; i >= 0; i--)
            if (list->entries[i].row.is_default)
                list->selected = i;
    }
    select_near(list, list->selected, 1);
    list->has_selection = list_selected_row(list) != NULL;
}

void list_select_id(List *list, int id)
{
    for (int i = 0; i < list->count; i++)
        if (!list->entries[i].row.is_heading && list->entries[i].row.id == id)
            list->selected = i;
}

void list_step(List *list, int by)
{
    for (int tried = 0; tried < list->count; tried++) {
        list->selected = wrap_int(list->selected + by, list->count);
        if (is_selectable(list, list->selected))
            return;
    }
}

void list_scroll(List *list, int rows)
{
    select_near(list, list->selected + rows, rows < 0 ? -1 : 1);
}

void list_change(const List *list, Screen *screen, int by)
{
    const Row *row = list_selected_row(list);
    if (row && row->change)
        row->change(screen, row->id, by);
}

void list_choose(const List *list, Screen *screen)
{
    const Row *row = list_selected_row(list);
    if (row && row->choose)
        row->choose(screen, row->id);
    else
        list_change(list, screen, 1);
}

static int value_width(const Row *row)
{
    return row->value ? utf8_length(row->value) + (row->change ? 2 * ARROW_WIDTH : 0) : 0;
}

/* The column at which values begin if there is room: after the longest label that has one. */
static int usual_value_column(const List *list)
{
    int longest = 0;
    for (int i = 0; i < list->count; i++)
        if (list->entries[i].row.value)
            longest = max_int(longest, utf8_length(list->entries[i].row.label));
    return MARK_WIDTH + longest + GAP;
}

/* A value that is too long for the usual column moves left, as far as its own label allows. */
static int value_column(const List *list, const Row *row, int usual_column)
{
    int last = list->area.width - SCROLL_WIDTH - value_width(row);
    return max_int(min_int(usual_column, last), MARK_WIDTH + utf8_length(row->label) + 1);
}

int list_width(const List *list)
{
    int width = 0, values_at = usual_value_column(list);
    for (int i = 0; i < list->count; i++) {
        const Row *row = &list->entries[i].row;
        width = max_int(width, row->value ? values_at + value_width(row)
                                          : MARK_WIDTH + utf8_length(row->label));
    }
    return width + SCROLL_WIDTH;
}

static bool has_more_below(const List *list)
{
    return list->first_shown + list->area.height < list->count;
}

static void click_row(List *list, Screen *screen, int index, int column)
{
    if (!is_selectable(list, index))
        return;
    const Row *row = &list->entries[index].row;
    int left_arrow = value_column(list, row, usual_value_column(list));
    int right_arrow = left_arrow + value_width(row) - 1;
    bool has_arrows = row->change && row->value;
    list->selected = index;
    if (has_arrows && abs(column - left_arrow) <= 1)
        list_change(list, screen, -1);
    else if (has_arrows && abs(column - right_arrow) <= 1)
        list_change(list, screen, 1);
    else
        list_choose(list, screen);
}

bool list_take_mouse(List *list, Screen *screen, const Event *event)
{
    if (list->count > 0 && event_wheel(event)) {
        list_scroll(list, event_wheel(event));
        return true;
    }
    if (!event_is_click(event) || !rect_holds(list->area, event->mouse.x, event->mouse.y))
        return false;
    int column = event->mouse.x - list->area.x, line = event->mouse.y - list->area.y;
    bool is_on_marks = column == list->area.width - 1;
    if (is_on_marks && line == list->area.height - 1 && has_more_below(list))
        list_scroll(list, list->area.height);
    else if (is_on_marks && line == 0 && list->first_shown > 0)
        list_scroll(list, -list->area.height);
    else
        click_row(list, screen, list->first_shown + line, column);
    return true;
}

static void draw_row(Canvas *canvas, Rect line, const Row *row, int values_at, bool is_selected)
{
    Style style = row->is_heading ? STYLE_HEADING : STYLE_TEXT;
    style.ink = row->ink ? row->ink : style.ink;
    style = is_selected ? STYLE_SELECTED : style;
    canvas_fill(canvas, line, ' ', style);
    if (is_selected) {
        canvas_put(canvas, line.x, line.y, U'►', style);
        canvas_place_cursor(canvas, line.x, line.y);
    }
    int end = line.width - SCROLL_WIDTH;
    draw_line(canvas, (Rect){line.x + MARK_WIDTH, line.y, end - MARK_WIDTH, 1}, style, row->label);
    if (!row->value)
        return;
    if (!is_selected && !row->is_heading && !row->ink)
        style = STYLE_BRIGHT;
    draw_line(canvas, (Rect){line.x + values_at, line.y, end - values_at, 1}, style,
              phrase_of(row->change ? "◄ %s ►" : "%s", row->value).text);
}

/* Keeps a row in view on each side of the selection, and any headings that stand above it. */
static void scroll_to_selection(List *list)
{
    int height = list->area.height, margin = height > 2;
    int top = list->selected;
    while (top > 0 && !is_selectable(list, top - 1))
        top--;
    int first = min_int(list->first_shown, min_int(top, list->selected - margin));
    first = max_int(first, list->selected + margin + 1 - height);
    list->first_shown = clamp_int(first, 0, max_int(list->count - height, 0));
}

void list_draw(List *list, Canvas *canvas, Rect area, bool is_active)
{
    list->area = area;
    scroll_to_selection(list);
    int usual_column = usual_value_column(list);
    for (int line = 0; line < area.height && list->first_shown + line < list->count; line++) {
        int index = list->first_shown + line;
        const Row *row = &list->entries[index].row;
        draw_row(canvas, row_of(area, line), row, value_column(list, row, usual_column),
                 is_active && index == list->selected && !row->is_heading);
    }
    int marks_at = area.x + area.width - 1;
    if (list->first_shown > 0)
        canvas_put(canvas, marks_at, area.y, U'▲', STYLE_KEY);
    if (has_more_below(list))
        canvas_put(canvas, marks_at, area.y + area.height - 1, U'▼', STYLE_KEY);
}
