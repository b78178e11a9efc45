/* Naming a score, and leaving a game. */
#include "ui/screens/endings.h"

#include "ui/screens/name_entry.h"

void ending_name(App *app, Session *session)
{
    if (session->result.rank >= 0 && !*app->sessions.hooks.name)
        name_entry_run(app, session);
}

void ending_close(App *app, Session *session)
{
    if (session_close(session) && app->quitting)
        app_say_later(app, *app->sessions.hooks.name
                               ? "your game is saved"
                               : "the game is saved; 'prospector resume' goes on with it");
}

void ending_share(App *app, const Session *session)
{
    const PlayedGame *played =
        records_played(&session->record_keeper.records, session->save.file.id);
    Text line = {0};
    if (played && played->kind == PLAYED_DAILY) {
        records_share(&session->record_keeper.records, played, &line);
        app_say_later(app, line.data);
    }
    text_free(&line);
}
