/* The editor's screen: its events, its mouse, and opening and closing it. */
#include "ui/screens/editor/editor.h"

#include "base/numbers.h"
#include "store/maps/map_folder.h"
#include "ui/dialogs/dialog.h"
#include "ui/screens/editor/editor_commands.h"
#include "ui/screens/editor/editor_picture.h"

#include <stdlib.h>

enum { WHEEL_CELLS = 3 };

/* The cursor moves with the view, and so stays in it. */
static void scroll(Editor *editor, int across, int down)
{
    editor->layout.first_column += across;
    editor->layout.first_row += down;
    editor->is_pen_down = false;
    editor_move(editor, across, down);
}

/* The wheel scrolls up and down in a low window, and otherwise sideways. */
static void take_wheel(Editor *editor, int turn)
{
    if (editor->layout.grid.height < editor_info(editor)->rows)
        scroll(editor, 0, turn);
    else
        scroll(editor, turn * WHEEL_CELLS, 0);
}

static bool take_click_on_control(Editor *editor, Mouse mouse)
{
    const EditorLayout *layout = &editor->layout;
    int across = layout->grid.width / layout->cell_width / 2, down = layout->grid.height / 2;
    for (int tool = 0; tool < MAX_TOOLS; tool++)
        if (rect_holds(layout->tools[tool], mouse.x, mouse.y)) {
            editor_use_tool(editor, tool);
            return true;
        }
    for (ScrollArrow arrow = 0; arrow < SCROLL_ARROWS; arrow++)
        if (rect_holds(layout->arrows[arrow], mouse.x, mouse.y)) {
            scroll(editor, across * ((arrow == SCROLL_RIGHT) - (arrow == SCROLL_LEFT)),
                   down * ((arrow == SCROLL_DOWN) - (arrow == SCROLL_UP)));
            return true;
        }
    return false;
}

/* All that one drag paints is undone together. */
static void paint_in_drag(Editor *editor)
{
    if (!editor_paint(editor))
        return;
    if (editor->drag_has_painted)
        map_document_join_strokes(&editor->file->document);
    editor->drag_has_painted = true;
}

/* A quick drag skips cells. They are joined side to side, as a tunnel must be. */
static void drag_to(Editor *editor, int column, int row)
{
    while (editor->column != column || editor->row != row) {
        int across = column - editor->column, down = row - editor->row;
        if (abs(across) >= abs(down))
            editor->column += across > 0 ? 1 : -1;
        else
            editor->row += down > 0 ? 1 : -1;
        paint_in_drag(editor);
    }
}

static void take_mouse(Editor *editor, Mouse mouse)
{
    const EditorLayout *layout = &editor->layout;
    Rect grid = layout->grid;
    int column =
        layout->first_column + clamp_int(mouse.x - grid.x, 0, grid.width - 1) / layout->cell_width;
    int row = layout->first_row + clamp_int(mouse.y - grid.y, 0, grid.height - 1);
    if (mouse.action == MOUSE_DRAG && editor->is_dragging) {
        drag_to(editor, column, row);
        return;
    }
    editor->is_dragging = mouse.action == MOUSE_PRESS && !take_click_on_control(editor, mouse) &&
                          rect_holds(grid, mouse.x, mouse.y);
    if (!editor->is_dragging)
        return;
    editor->column = column;
    editor->row = row;
    editor->is_in_toolbar = editor->is_pen_down = editor->drag_has_painted = false;
    editor->keeps_margin = false; /* the map must not move under the pointer */
    paint_in_drag(editor);
}

static void take_event(Screen *screen, const Event *event)
{
    Editor *editor = (Editor *)screen;
    if (event->kind == EVENT_WAKE)
        editor_save_or_warn(editor);
    else if (event_wheel(event))
        take_wheel(editor, event_wheel(event));
    else if (event->kind == EVENT_MOUSE)
        take_mouse(editor, event->mouse);
    else if (event_pressed_key(event) && event->key.stroke != STROKE_PASTE)
        editor_take_other_key(editor, event->key);
}

static Wake wake(const Screen *screen)
{
    return wake_at(((const Editor *)screen)->save_at);
}

static void release(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    Problem problem;
    attempt_free(&editor->bot_attempt);
    if (editor->file != &editor->own_file)
        return;
    if (map_file_save(editor->file, &problem) == MAP_NOT_SAVED)
        app_say_later(screen->app, problem.text);
    map_file_close(editor->file);
}

static const ScreenType editor_type = {
    .name = "Mine editor",
    .about = "Choose a brush in the toolbar, and paint with it. Click or drag on the mine, or use "
             "the keys below. A digit chooses a brush, and typing its symbol (# . $ % F) paints "
             "with it.\n\nPete must collect every goodie and get back to the exit. The shaft must "
             "stay open, and no hole may be two cells square. Every change is saved at once.",
    .commands = editor_commands,
    .take_event = take_event,
    .draw = editor_draw,
    .wake = wake,
    .release = release,
    .keeps_running = true,
    .has_own_keys = true,
};

static void begin(Editor *editor, MapFile *file)
{
    editor->file = file;
    editor->save_at = NEVER;
    editor->column = editor_info(editor)->start_column;
    editor->row = editor_info(editor)->start_row;
    editor->brush = 1;
    editor->keeps_margin = true;
    editor_check_document(editor);
}

void editor_open_file(App *app, MapFile *file)
{
    begin(screen_open(app, &editor_type, sizeof(Editor)), file);
}

void editor_open_path(App *app, const char *path)
{
    MapFile file;
    Problem problem;
    if (!map_file_open(&file, game_with_editor(), path, &problem)) {
        map_file_close(&file);
        dialog_tell(app, "Cannot edit", problem.text);
        return;
    }
    Editor *editor = screen_open(app, &editor_type, sizeof *editor);
    editor->own_path = path_of("%s", path);
    editor->own_file = file;
    editor->own_file.path = editor->own_path.text;
    begin(editor, &editor->own_file);
}
