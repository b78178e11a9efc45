/* The editor's keys, its trials, and keeping its file up to date. */
#include "ui/screens/editor.h"

#include "base/numbers.h"
#include "play/game_setup.h"
#include "replay/excerpt.h"
#include "ui/screens/editor_picture.h"
#include "ui/screens/stage_flow.h"
#include "ui/screens/viewer.h"

#define SAVE_AFTER (300 * MILLISECOND)

enum { LEAP = 10 };

typedef struct {
    App *app;
    MapFile *file;
    EditorView editor_view;
    Settings settings; /* if it is playable */
    Nanos save_at;
} Editor;

static void judge(Editor *editor)
{
    EditorView *editor_view = &editor->editor_view;
    editor_view->playable = map_document_settings(editor_view->document, &editor->settings,
                                                  &editor_view->faulty_row, &editor_view->verdict);
    if (editor_view->playable)
        editor_view->verdict = (Problem){0};
    else if (editor_view->faulty_row >= 0)
        problem_set(&editor_view->verdict, "Row %d, %s", editor_view->faulty_row + 1,
                    editor_view->verdict.text);
}

static void note_change(Editor *editor, bool changed)
{
    if (!changed)
        return;
    editor->editor_view.unsaved = true;
    editor->save_at = earlier(editor->save_at, clock_now() + SAVE_AFTER);
    judge(editor);
}

static bool save(Editor *editor, Problem *problem)
{
    MapSaveResult result = map_file_save(editor->file, problem);
    editor->save_at = NEVER;
    editor->editor_view.unsaved = result == MAP_NOT_SAVED;
    if (result != MAP_SAVED)
        judge(editor);
    if (result == MAP_MERGED && !editor->app->quitting)
        app_notice(editor->app, "The file was changed elsewhere; those changes are kept too");
    return result != MAP_NOT_SAVED;
}

static void ask_bot(Editor *editor, bool watch)
{
    Attempt attempt = {0};
    const StageReport *report = &attempt.report;
    Problem *verdict = &editor->editor_view.verdict;
    bool tried = attempt_by_bot(&attempt, &editor->settings, &editor->app->on_progress);
    if (!tried)
        problem_set(verdict, "The bot was stopped");
    else if (report->cleared)
        problem_set(
            verdict, "The bot wins in %s",
            duration_of((Nanos)report->frames * editor->settings.game->frame_time, true).text);
    else
        problem_set(verdict, "The bot found no way to win, though there may be one");
    if (watch && tried && attempt.inputs.length > 0) {
        Text replay = {0};
        ReplayReader reader;
        attempt_write(&attempt, &(Meta){0}, &replay);
        replay_reader_open_text(&reader, &replay, "the bot's try");
        viewer_run(editor->app, &reader, (Viewing){0});
        replay_reader_close(&reader);
        text_free(&replay);
    }
    attempt_free(&attempt);
}

static void try_out(Editor *editor, char command)
{
    App *app = editor->app;
    Problem problem;
    Run plan;
    if (!save(editor, &problem))
        app_notice(app, problem.text);
    if (!editor->editor_view.playable)
        app_notice(app, "It cannot be played yet");
    else if (command != 'p')
        ask_bot(editor, command == 'v');
    else if (plan_single_stage(&editor->settings, &plan))
        stage_flow_visit(app, session_start(&app->sessions, &plan, -1), "Back to the drawing");
}

static void paint(Editor *editor)
{
    EditorView *editor_view = &editor->editor_view;
    note_change(editor,
                map_document_paint(editor_view->document,
                                   &editor_view->document->editor_info->brushes[editor_view->brush],
                                   editor_view->column, editor_view->row));
}

static void move(Editor *editor, int across, int down, int cells)
{
    EditorView *editor_view = &editor->editor_view;
    for (int i = 0; i < cells; i++) {
        editor_view->column = clamp_int(editor_view->column + across, 0, TEXT_MAP_COLUMNS - 1);
        editor_view->row =
            clamp_int(editor_view->row + down, 0, editor_view->document->editor_info->rows - 1);
        if (editor_view->pen_down)
            paint(editor);
    }
}

/* A digit chooses a brush, and its own symbol paints with it too. */
static bool take_brush(Editor *editor, Key key)
{
    const EditorInfo *editor_info = editor->editor_view.document->editor_info;
    for (int i = 0; i < editor_info->brush_count; i++) {
        bool paints = key.text == (uint32_t)editor_info->brushes[i].symbol;
        if (!paints && key.code != '1' + i)
            continue;
        editor->editor_view.brush = i;
        if (paints)
            paint(editor);
        return true;
    }
    return false;
}

static void take_key(Editor *editor, const Keymap *keymap, Key key)
{
    MapDocument *document = editor->editor_view.document;
    char command = keymap_find(keymap, key.code).command;
    int across = (key.code == K_RIGHT) - (key.code == K_LEFT);
    int down = (key.code == K_DOWN) - (key.code == K_UP);
    if (take_brush(editor, key))
        return;
    if (across || down)
        move(editor, across, down, 1);
    else if (key.code == K_TAB || key.code == K_BACK_TAB)
        move(editor, key.code == K_TAB ? 1 : -1, 0, LEAP);
    else if (key.code == ' ')
        paint(editor);
    else if (command == 'u' || key.code == K_BACKSPACE)
        note_change(editor, map_document_undo(document));
    else if (command == 'r')
        note_change(editor, map_document_redo(document));
    else if (key.stroke != STROKE_PRESS)
        return;
    else if (key.code == K_ENTER) {
        editor->editor_view.pen_down ^= true;
        move(editor, 0, 0, 1);
    } else if (command == 'q')
        editor->app->quitting = true;
    else if (command)
        try_out(editor, command);
}

bool editor_run(App *app, MapFile *file, Problem *problem)
{
    MapDocument *document = &file->document;
    Editor editor = {.app = app,
                     .file = file,
                     .editor_view = {document, file->path, document->editor_info->start_column,
                                     document->editor_info->start_row,
                                     .first_column = -TEXT_MAP_COLUMNS, .brush = 1},
                     .save_at = NEVER};
    Keymap keymap = {0};
    keymap_add_commands(&keymap, "urpbvq");
    judge(&editor);
    while (!app->quitting) {
        canvas_clear(app->canvas);
        if (app_fits(app))
            editor_view_draw(&editor.editor_view, app->canvas);
        app_show(app);
        Input input = app_wait(app, editor.save_at, -1);
        if (pressed(input) && app_fits(app))
            take_key(&editor, &keymap, input.key);
        if (clock_now() >= editor.save_at && !save(&editor, problem))
            app_notice(app, problem->text);
    }
    return save(&editor, problem);
}
