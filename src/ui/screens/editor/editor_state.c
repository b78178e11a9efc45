/* Paints, checks and saves the editor's map. */
#include "ui/screens/editor/editor_state.h"

#include "base/numbers.h"
#include "replay/fingerprint.h"

#define SAVE_AFTER (300 * MILLISECOND)

const EditorInfo *editor_info(const Editor *editor)
{
    return editor->file->document.editor_info;
}

void editor_check_document(Editor *editor)
{
    const MapDocument *document = &editor->file->document;
    Problem *fault = &editor->fault;
    editor->is_playable =
        map_document_settings(document, &editor->settings, &editor->faulty_row, fault);
    editor->bot_result = (Phrase){0};
    editor->stage = document->source_stage;
    if (editor->is_playable && !map_document_is_changed(document))
        drop_outdated_par(&editor->stage, &editor->settings);
    else
        editor->stage.par = 0;

    if (editor->is_playable) {
        *fault = (Problem){0};
    } else if (editor->faulty_row == 0 && map_document_is_empty(document)) {
        problem_set(fault, "%s", document->editor_info->needed_advice);
        editor->faulty_row = -1;
    } else if (editor->faulty_row >= 0) {
        problem_set(fault, "Row %d, %s", editor->faulty_row + 1, fault->text);
    }
}

void editor_note_change(Editor *editor)
{
    editor->is_unsaved = true;
    editor->save_at = earlier(editor->save_at, editor->screen.app->now + SAVE_AFTER);
    editor_check_document(editor);
}

bool editor_save(Editor *editor, Problem *problem)
{
    bool was_changed = map_document_is_changed(&editor->file->document);
    MapSaveResult result = map_file_save(editor->file, problem);
    editor->save_at = NEVER;
    editor->is_unsaved = result == MAP_NOT_SAVED;
    if (was_changed || result != MAP_SAVED)
        editor_check_document(editor);
    if (result == MAP_MERGED)
        app_notice(editor->screen.app,
                   "The file was changed elsewhere. Those changes are kept too.");
    return result != MAP_NOT_SAVED;
}

void editor_save_or_warn(Editor *editor)
{
    Problem problem;
    if (!editor_save(editor, &problem))
        app_notice(editor->screen.app, problem.text);
}

bool editor_paint(Editor *editor)
{
    const Brush *brush = &editor_info(editor)->brushes[editor->brush];
    bool is_changed =
        map_document_paint(&editor->file->document, brush, editor->column, editor->row);
    if (is_changed)
        editor_note_change(editor);
    return is_changed;
}

void editor_move(Editor *editor, int across, int down)
{
    editor->column = clamp_int(editor->column + across, 0, TEXT_MAP_COLUMNS - 1);
    editor->row = clamp_int(editor->row + down, 0, editor_info(editor)->rows - 1);
    editor->keeps_margin = true;
}
