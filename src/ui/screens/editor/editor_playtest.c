/* Lets the player or the bot play the mine that is being drawn. */
#include "ui/screens/editor/editor_playtest.h"

#include "ui/dialogs/work.h"
#include "ui/screens/editor/editor_state.h"
#include "ui/screens/editor/own_mine_play.h"
#include "ui/screens/watch/viewer.h"

static bool is_ready(Editor *editor)
{
    editor_save_or_warn(editor);
    if (!editor->is_playable)
        app_notice(editor->screen.app, "The mine cannot be played yet.");
    return editor->is_playable;
}

static void note_result(Screen *screen, const Session *session)
{
    Editor *editor = (Editor *)screen;
    own_mine_note_result(screen->app, editor->file, session);
    editor_check_document(editor);
}

void editor_play(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    if (is_ready(editor))
        own_mine_play(screen, &editor->settings, &editor->stage, "Back to the editor", note_result);
}

static void run_bot(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    attempt_by_bot(&editor->bot_attempt, &editor->settings, &task_progress);
}

static void report_bot(Screen *screen, bool was_stopped)
{
    Editor *editor = (Editor *)screen;
    Attempt *attempt = &editor->bot_attempt;
    Phrase time = frames_as_time(editor->settings.game, attempt->report.frames, true);
    if (was_stopped)
        editor->bot_result = phrase_of("The bot was stopped.");
    else if (attempt->report.cleared)
        editor->bot_result = phrase_of("The bot clears it in %s.", time.text);
    else
        editor->bot_result =
            phrase_of("The bot found no way to finish it, though there may be one.");
    if (editor->watches_bot && !was_stopped && attempt->inputs.length > 0) {
        Text replay = {0};
        attempt_write(attempt, &(Meta){0}, &replay);
        viewer_open_text(screen->app, &replay, (ViewerOptions){0});
        text_free(&replay);
    }
    attempt_free(attempt);
}

static void start_bot(Editor *editor, bool is_watched)
{
    editor->watches_bot = is_watched;
    if (is_ready(editor))
        work_start(&editor->screen, "The bot is looking for a way.", run_bot, report_bot);
}

void editor_ask_bot(Screen *screen)
{
    start_bot((Editor *)screen, false);
}

void editor_watch_bot(Screen *screen)
{
    start_bot((Editor *)screen, true);
}
