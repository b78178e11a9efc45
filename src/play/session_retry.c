/* Retries the writes that failed, whether in this process or in an earlier one. */
#include "play/session_internal.h"

#include <stdlib.h>

static void warn_of_failed_writes(Session *session)
{
    Problem warning;
    bool is_noted = session->save.recorder.out.length == 0;
    problem_set(&warning,
                is_noted
                    ? "what you won could not be stored; it will be when Prospector next starts"
                    : "the end of a game could not be stored; 'prospector resume' has what was");
    if (session->run.meta.storage.needs_storing)
        player_store_warn(&session->context->store, &warning);
}

void retry_failed_writes(SessionContext *context, bool last)
{
    size_t kept = 0;
    for (size_t i = 0; i < context->retries.count; i++) {
        Session *session = context->retries.sessions[i];
        session->save.writes_before_retry = 0;
        bool stored = session_write_to_disk(session);
        if (!stored && last)
            warn_of_failed_writes(session);
        if (stored || last)
            session_destroy(session);
        else
            context->retries.sessions[kept++] = session;
    }
    context->retries.count = kept;
    if (kept == 0) {
        free(context->retries.sessions);
        context->retries.sessions = NULL;
    }
}

void retry_earlier_failed_writes(SessionContext *context)
{
    SavedGames saved_games = saved_games_read(context->store.games.text);
    for (size_t i = 0; i < saved_games.count; i++) {
        const SavedGame *saved = &saved_games.games[i];
        Problem problem;
        if (saved->state != GAME_FINISHED || !saved->meta.storage.needs_storing)
            continue;
        Session *session = session_load(context, saved, &problem);
        if (!session) {
            player_store_warn(&context->store, &problem);
            continue;
        }
        session_finish(session);
        session_close(session);
    }
    saved_games_free(&saved_games);
}
