/* Lays the editor out for the window, and draws its parts. */
#include "ui/screens/editor/editor_picture.h"

#include "base/numbers.h"
#include "ui/screens/editor/map_cells.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/page.h"

#include <string.h>

#define STYLE_TOOLBAR ((Style){INK_SILVER, INK_COAL})

enum {
    TOP_ROWS = 2,
    WIDE_MESSAGE_ROWS = 2,
    NARROW_MESSAGE_ROWS = 3,
    MARGIN = 5,
    MOST_SKY_ROWS = 3
};

static const struct {
    const char *label, *help;
} buttons[BUTTONS] = {
    [BUTTON_PLAY] = {"Play", "Play the mine."},
    [BUTTON_SETTINGS] = {"Settings", "Set the mine's name, hint, dynamite, water and creatures."},
    [BUTTON_MENU] = {"Menu", "List everything else that you can do here."},
};

static void draw_title(const Editor *editor, Canvas *canvas)
{
    const char *slash = strrchr(editor->file->path, '/'), *name = editor->stage.title;
    if (!*name)
        name = slash ? slash + 1 : editor->file->path;
    bool is_wide = canvas->width >= WIDE_PAGE;
    Phrase place =
        phrase_of(is_wide ? "Row %2d, column %2d" : "%2d,%2d", editor->row + 1, editor->column + 1);
    if (is_wide && editor->is_unsaved)
        place = phrase_of("Not saved yet   %s", place.text);
    int end = canvas->width - 1 - utf8_length(place.text);
    canvas_fill(canvas, row_of(canvas_bounds(canvas), 0), ' ', STYLE_TITLE);
    draw_line(canvas, (Rect){1, 0, end - 2, 1}, STYLE_TITLE,
              phrase_of(is_wide ? "Mine editor: %s" : "%s", name).text);
    canvas_text(canvas, end, 0, STYLE_TITLE, place.text);
}

/* A brush shows its digit, or a mark if it is in use; and in a wide window, its name. */
static int draw_brush(const Editor *editor, Canvas *canvas, int x, int index, Style style)
{
    const Brush *brush = &editor_info(editor)->brushes[index];
    int width = editor->layout.cell_width;
    Style key = {style.paper == INK_COAL ? INK_GOLD : style.ink, style.paper};
    bool is_marked = index == editor->brush && !editor->is_in_toolbar;
    canvas_put(canvas, x, 1, is_marked ? U'►' : (uint32_t)('1' + index), key);
    draw_map_cell(canvas, (Rect){x + 1, 1, width, 1}, brush);
    return canvas_printf(canvas, x + 1 + width, 1, style, width == 1 ? " " : "%s  ", brush->name);
}

static void draw_toolbar(Editor *editor, Canvas *canvas, bool is_active)
{
    int brush_count = editor_info(editor)->brush_count, x = 1;
    canvas_fill(canvas, row_of(canvas_bounds(canvas), 1), ' ', STYLE_TOOLBAR);
    for (int tool = 0; tool < brush_count + BUTTONS; tool++) {
        bool is_selected = is_active && editor->is_in_toolbar && tool == editor->tool;
        Style style = STYLE_TOOLBAR;
        style.ink = tool == editor->brush || tool >= brush_count ? INK_WHITE : style.ink;
        style = is_selected ? STYLE_SELECTED : style;
        int end = tool < brush_count ? draw_brush(editor, canvas, x, tool, style)
                                     : canvas_printf(canvas, x, 1, style, "[%s]",
                                                     buttons[tool - brush_count].label);
        editor->layout.tools[tool] = (Rect){x, 1, end - x, 1};
        if (is_selected) {
            canvas_put(canvas, x, 1, U'►', style);
            canvas_place_cursor(canvas, x, 1);
        }
        x = end + (canvas->width > 80 || (tool >= brush_count && canvas->width > LEAST_WIDTH));
    }
}

/* Returns the first of the cells to show, so that the cursor is among them. */
static int scroll_to(int cursor, int first, int shown, int all, bool keeps_margin)
{
    int margin = keeps_margin ? min_int(MARGIN, shown / 4) : 0;
    first = clamp_int(first, cursor + margin + 1 - shown, cursor - margin);
    return clamp_int(first, 0, all - shown);
}

static void lay_out_grid(Editor *editor, Rect room)
{
    EditorLayout *layout = &editor->layout;
    int all_rows = editor_info(editor)->rows;
    int columns = min_int(room.width / layout->cell_width, TEXT_MAP_COLUMNS);
    int rows = min_int(room.height, all_rows), width = columns * layout->cell_width;
    if (width != layout->grid.width)
        layout->first_column = editor->column - columns / 2;
    layout->grid =
        (Rect){(room.width - width) / 2,
               room.y + min_int((room.height - rows + 1) / 2, MOST_SKY_ROWS), width, rows};
    layout->first_column = scroll_to(editor->column, layout->first_column, columns,
                                     TEXT_MAP_COLUMNS, editor->keeps_margin);
    layout->first_row =
        scroll_to(editor->row, layout->first_row, rows, all_rows, editor->keeps_margin);
}

static Rect place_of(const EditorLayout *layout, int column, int row)
{
    return (Rect){layout->grid.x + (column - layout->first_column) * layout->cell_width,
                  layout->grid.y + row - layout->first_row, layout->cell_width, 1};
}

/* A fixture gives way to anything that is painted over it, so that the mistake can be seen. */
static Brush look_at(const Editor *editor, int column, int row)
{
    const EditorInfo *info = editor_info(editor);
    char symbol = editor->file->document.cells[row][column];
    const Brush *fixture = info->fixture_at(&editor->settings, column, row);
    if (fixture && (symbol == info->blank(column, row) || symbol == fixture->symbol))
        return *fixture;
    return brush_for(info, symbol);
}

static void draw_cursor(const Editor *editor, Canvas *canvas)
{
    Rect place = place_of(&editor->layout, editor->column, editor->row);
    Brush under = look_at(editor, editor->column, editor->row);
    Colour colour = editor->is_pen_down ? INK_LIME : INK_WHITE;
    Style filled = {INK_BLACK, colour};
    if (place.width == 1) {
        canvas_put(canvas, place.x, place.y, canvas->display.colours ? (uint8_t)under.symbol : '+',
                   filled);
    } else if (brush_is_plain(&under) || !canvas->display.colours) {
        canvas_text(canvas, place.x, place.y, (Style){colour, under.style.paper}, "[]");
    } else {
        under.style = filled;
        draw_map_cell(canvas, place, &under);
    }
    canvas_place_cursor(canvas, place.x, place.y);
}

/* The arrows show that there is more of the map. A click on one scrolls that way. */
static void draw_arrows(Editor *editor, Canvas *canvas)
{
    EditorLayout *layout = &editor->layout;
    Rect grid = layout->grid;
    int right = grid.x + grid.width - 1, bottom = grid.y + grid.height - 1;
    int middle_x = grid.x + grid.width / 4, middle_y = grid.y + grid.height / 2;
    const struct {
        bool has_more;
        int x, y;
        uint32_t glyph;
    } arrows[SCROLL_ARROWS] = {
        [SCROLL_LEFT] = {layout->first_column > 0, grid.x, middle_y, U'◄'},
        [SCROLL_RIGHT] = {place_of(layout, TEXT_MAP_COLUMNS - 1, 0).x > right, right, middle_y,
                          U'►'},
        [SCROLL_UP] = {layout->first_row > 0, middle_x, grid.y, U'▲'},
        [SCROLL_DOWN] = {layout->first_row + grid.height < editor_info(editor)->rows, middle_x,
                         bottom, U'▼'}};
    for (int i = 0; i < SCROLL_ARROWS; i++) {
        layout->arrows[i] = (Rect){arrows[i].x, arrows[i].y, arrows[i].has_more, 1};
        canvas_fill(canvas, layout->arrows[i], arrows[i].glyph, STYLE_SELECTED);
    }
}

/* Dots on untouched cells help the eye to count, and show that the map is scrolling. */
static void draw_grid_dot(Canvas *canvas, Rect place, int column, int row, Style style)
{
    bool has_dots = canvas->display.colours >= 256 && display_has_texture(&canvas->display);
    if (has_dots && column % 2 == 0 && row % 2 == 0)
        canvas_put(canvas, place.x, place.y, U'·', style);
}

static void draw_grid(Editor *editor, Canvas *canvas)
{
    const EditorLayout *layout = &editor->layout;
    int end_column = layout->first_column + layout->grid.width / layout->cell_width;
    for (int row = layout->first_row; row < layout->first_row + layout->grid.height; row++) {
        for (int column = layout->first_column; column < end_column; column++) {
            Brush look = look_at(editor, column, row);
            draw_map_cell(canvas, place_of(layout, column, row), &look);
            if (look.symbol == editor_info(editor)->brushes[0].symbol)
                draw_grid_dot(canvas, place_of(layout, column, row), column, row, look.style);
        }
        if (row == editor->faulty_row)
            canvas_put(canvas, layout->grid.x, place_of(layout, 0, row).y, '!',
                       (Style){INK_WHITE, INK_RED});
    }
    draw_arrows(editor, canvas);
}

/* Spare rows show the sky and the floor, and then the whole map in small. */
static void draw_surroundings(const Editor *editor, Canvas *canvas, Rect room)
{
    const EditorInfo *info = editor_info(editor);
    Rect grid = editor->layout.grid;
    Rect below = rows_after(room, grid.y + grid.height - room.y);
    canvas_fill(canvas, (Rect){grid.x, room.y, grid.width, grid.y - room.y}, ' ',
                (Style){INK_WHITE, INK_TEAL});
    for (int x = 0; x < grid.width && below.height > 0; x += editor->layout.cell_width)
        draw_map_cell(canvas, (Rect){grid.x + x, below.y, editor->layout.cell_width, 1},
                      info->wall);
    if (below.height > overview_height(info) + 1) {
        const MapDocument *document = &editor->file->document;
        draw_map_overview(canvas, (room.width - OVERVIEW_WIDTH) / 2, below.y + 2, info,
                          document->cells);
    }
}

static Problem message_for(const Editor *editor, Style *style)
{
    const EditorInfo *info = editor_info(editor);
    const Brush *fixture = info->fixture_at(&editor->settings, editor->column, editor->row);
    Problem message;
    *style = (Style){INK_ICE, INK_BLACK};
    if (editor->is_in_toolbar && editor->tool < info->brush_count) {
        problem_set(&message, "%s", info->brushes[editor->tool].help);
    } else if (editor->is_in_toolbar) {
        problem_set(&message, "%s", buttons[editor->tool - info->brush_count].help);
    } else if (*editor->fault.text) {
        *style = STYLE_BAD;
        message = as_sentence(editor->fault.text);
    } else if (*editor->bot_result.text) {
        *style = STYLE_GOOD;
        message = as_sentence(editor->bot_result.text);
    } else if (fixture) {
        problem_set(&message, "%s", fixture->name);
    } else if (editor->stage.par) {
        problem_set(&message, "The time to beat is %s. Changing the mine clears it.",
                    frames_as_time(editor->settings.game, editor->stage.par, true).text);
    } else {
        problem_set(&message,
                    "The brush is %s. Click another, or move up to the toolbar. Play the mine to "
                    "set its time.",
                    info->brushes[editor->brush].name);
    }
    return message;
}

void editor_draw(Screen *screen, Canvas *canvas)
{
    Editor *editor = (Editor *)screen;
    bool is_active = screen == screens_top(screen->app);
    int message_rows = canvas->width >= WIDE_PAGE ? WIDE_MESSAGE_ROWS : NARROW_MESSAGE_ROWS;
    Rect foot = {1, canvas->height - 1 - message_rows, canvas->width - 2, message_rows};
    Rect room = {0, TOP_ROWS, canvas->width, foot.y - TOP_ROWS};
    editor->layout.cell_width = canvas->width >= WIDE_PAGE ? 2 : 1;
    lay_out_grid(editor, room);
    draw_title(editor, canvas);
    draw_toolbar(editor, canvas, is_active);
    draw_grid(editor, canvas);
    draw_surroundings(editor, canvas, room);
    if (!is_active)
        return;
    if (!editor->is_in_toolbar)
        draw_cursor(editor, canvas);
    Style style;
    Problem message = message_for(editor, &style);
    draw_wrapped(canvas, foot, style, message.text);
}
