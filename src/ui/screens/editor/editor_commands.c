/* What each of the editor's commands does. */
#include "ui/screens/editor/editor_commands.h"

#include "base/numbers.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/help.h"
#include "ui/screens/editor/editor_playtest.h"
#include "ui/screens/editor/mine_settings.h"

enum { LEAP = 10 };

static bool is_in_toolbar(const Screen *screen)
{
    return ((const Editor *)screen)->is_in_toolbar;
}

static bool can_lower_pen(const Screen *screen)
{
    return !is_in_toolbar(screen) && !((const Editor *)screen)->is_pen_down;
}

static bool can_lift_pen(const Screen *screen)
{
    return ((const Editor *)screen)->is_pen_down;
}

static void draw_to(Editor *editor, int across, int down, int cells)
{
    editor->is_in_toolbar = false;
    for (int i = 0; i < cells; i++) {
        editor_move(editor, across, down);
        if (editor->is_pen_down)
            editor_paint(editor);
    }
}

static void move_across(Editor *editor, int by)
{
    if (editor->is_in_toolbar)
        editor->tool = wrap_int(editor->tool + by, editor_info(editor)->brush_count + BUTTONS);
    else
        draw_to(editor, by, 0, 1);
}

static void move_left(Screen *screen)
{
    move_across((Editor *)screen, -1);
}

static void move_right(Screen *screen)
{
    move_across((Editor *)screen, 1);
}

/* The toolbar lies above the top row, so that the arrows and Enter reach everything. */
static void move_up(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    if (editor->is_in_toolbar)
        return;
    if (editor->row > 0 || editor->is_pen_down) {
        draw_to(editor, 0, -1, 1);
    } else {
        editor->is_in_toolbar = true;
        editor->tool = editor->brush;
    }
}

static void move_down(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    draw_to(editor, 0, editor->is_in_toolbar ? 0 : 1, 1);
}

static void leap_left(Screen *screen)
{
    draw_to((Editor *)screen, -1, 0, LEAP);
}

static void leap_right(Screen *screen)
{
    draw_to((Editor *)screen, 1, 0, LEAP);
}

static void toggle_pen(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    editor->is_pen_down = !editor->is_pen_down;
    draw_to(editor, 0, 0, 1);
}

void editor_use_tool(Editor *editor, int tool)
{
    int button = tool - editor_info(editor)->brush_count;
    editor->is_in_toolbar = false;
    if (button < 0)
        editor->brush = tool;
    else if (button == BUTTON_PLAY)
        editor_play(&editor->screen);
    else if (button == BUTTON_SETTINGS)
        mine_settings_open(&editor->screen);
    else
        command_menu_open(&editor->screen);
}

static void choose_tool(Screen *screen)
{
    editor_use_tool((Editor *)screen, ((Editor *)screen)->tool);
}

static void paint(Screen *screen)
{
    if (is_in_toolbar(screen))
        choose_tool(screen);
    else
        editor_paint((Editor *)screen);
}

static void undo(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    if (map_document_undo(&editor->file->document))
        editor_note_change(editor);
}

static void redo(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    if (map_document_redo(&editor->file->document))
        editor_note_change(editor);
}

/* A caller who owns the file saves it afterwards, and reports a failure in its own way. */
static void leave(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    Problem problem;
    if (editor->file != &editor->own_file || editor_save(editor, &problem))
        screen_close(screen);
    else
        dialog_ask(screen, (Question){"The mine is not saved", problem.text, "Keep editing",
                                      "Leave anyway", screen_close});
}

const Command editor_commands[] = {
    {K_LEFT, "Move", "Move the cursor. Above the top row is the toolbar.", move_left,
     .repeats = true, .help_only = true},
    {K_RIGHT, "Move", "Move the cursor. Above the top row is the toolbar.", move_right,
     .repeats = true, .help_only = true},
    {K_UP, "Move", "Move the cursor. Above the top row is the toolbar.", move_up, .repeats = true,
     .help_only = true},
    {K_DOWN, "Move", "Move the cursor. Above the top row is the toolbar.", move_down,
     .repeats = true, .help_only = true},
    {K_ENTER, "Choose", "Use the selected brush or button.", choose_tool,
     .is_available = is_in_toolbar},
    {K_ENTER, "Paint a line",
     "Paint each cell that the cursor moves to, until you press Enter again.", toggle_pen,
     .is_available = can_lower_pen},
    {K_ENTER, "End the line", "Stop painting the cells that the cursor moves to.", toggle_pen,
     .is_available = can_lift_pen},
    {' ', "Paint", "Paint one cell with the brush.", paint, .repeats = true},
    {'u', "Undo", "Take back the last thing that you painted.", undo, .repeats = true},
    {'p', "Play", "Play the mine. If you finish it, your time is the one to beat.",
     .run = editor_play},
    {'s', "Settings", "Set the name, hint, dynamite, fuses, water and creatures.",
     .run = mine_settings_open},
    {'r', "Redo", "Paint again what you took back.", redo, .repeats = true},
    {'b', "Ask the bot", "Find out whether the bot can finish the mine.", .run = editor_ask_bot},
    {'v', "Watch the bot", "Watch the bot's try.", .run = editor_watch_bot},
    {K_TAB, "Jump right", "Move ten cells to the right.", leap_right, .repeats = true,
     .help_only = true},
    {K_BACK_TAB, "Jump left", "Move ten cells to the left.", leap_left, .repeats = true,
     .help_only = true},
    {K_ESCAPE, "Back", "Save the mine, and leave the editor.", .run = leave},
    {'?', "Help", "Show the help for this screen.", .run = help_open},
    {0},
};

static bool take_brush_key(Editor *editor, Key key)
{
    const EditorInfo *info = editor_info(editor);
    for (int i = 0; i < info->brush_count; i++) {
        bool is_symbol = key.text == (uint32_t)info->brushes[i].symbol;
        if (!is_symbol && key.code != '1' + i)
            continue;
        editor_use_tool(editor, i);
        if (is_symbol)
            editor_paint(editor);
        return true;
    }
    return false;
}

void editor_take_other_key(Editor *editor, Key key)
{
    Screen *screen = &editor->screen;
    if (take_brush_key(editor, key))
        return;
    if (key.code == K_BACKSPACE)
        undo(screen);
    if (key.stroke != STROKE_PRESS)
        return;
    if (key.code == 'q')
        leave(screen);
    /* Nothing is steered here, so a letter still works if the player has bound it for play. */
    for (const Command *command = editor_commands; command->label; command++)
        if (command->key == key.code && !command->is_available)
            command->run(screen);
}
