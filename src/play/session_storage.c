/* Stores a session's recording, score and records, and retries the writes that fail. */
#include "base/memory.h"
#include "play/session_internal.h"

#include <stdlib.h>

static bool store_stages(Session *session)
{
    RecordKeeper *record_keeper = &session->record_keeper;
    bool any = record_keeper->pending_count > 0 &&
               record_keeper->pending[record_keeper->pending_count - 1].number >
                   session->run.meta.storage.stages_stored;
    bool stored = record_keeper_store_stages(record_keeper, session->save.file.id);
    if (any && stored)
        run_note_number(&session->run, "booked", tally_stages(&record_keeper->tracker.tally));
    return stored;
}

static bool store_score(Session *session)
{
    SessionContext *context = session->context;
    Result *result = &session->result;
    const char *name =
        *context->hooks.name ? context->hooks.name : session->run.meta.players.names[0];
    Score score = {.points = result->score};
    copy_string(score.name, sizeof score.name, *name ? name : "??????");
    copy_string(score.replay, sizeof score.replay, session->save.file.id);
    Text replay = {0};
    Problem warning = {"cannot save the score, as its game cannot be read back"};
    bool stored = save_read_back(&session->save, &session->run, &replay) &&
                  score_table_add(context->store.scores.text, &result->table, &score, &replay,
                                  &result->rank, &warning);
    if (stored)
        player_store_warn(&context->store, &warning);
    else
        player_store_warn_of_disk(&context->store, &warning);
    text_free(&replay);
    return stored;
}

/* The `end` line is written after the score, or after the `meta owed` line that says the score is
 * still to be stored. So a file that is cut short anywhere is either resumed or retried. */
bool session_write_to_disk(Session *session)
{
    const SessionHooks *hooks = &session->context->hooks;
    save_write(&session->save);
    if (session->score_needs_storing)
        session->score_needs_storing = !store_score(session);
    /* An unfinished game's stages are found again when it is resumed. */
    bool needs_retry = session->score_needs_storing;
    if (session->finishing)
        needs_retry |= !store_stages(session) ||
                       !record_keeper_store_game(&session->record_keeper, &session->save);
    if (session->finishing && hooks->enters)
        needs_retry |= !hooks->enters(hooks->context, session);
    if (needs_retry != session->run.meta.storage.needs_storing)
        run_note(&session->run, "owed", needs_retry ? "yes" : "no");
    if (session->finishing)
        run_end(&session->run);
    return save_write(&session->save) && !needs_retry;
}

void session_store_stages(Session *session)
{
    store_stages(session);
    save_write(&session->save);
}

void session_name_score(Session *session, const char *name)
{
    copy_string(session->run.meta.players.names[0], NAME_SIZE, name);
    session->score_needs_storing = !store_score(session);
    if (session->score_needs_storing)
        run_note(&session->run, "name", name);
    session_write_to_disk(session);
}

void retry_queue_add(RetryQueue *queue, Session *session)
{
    queue->sessions = grow_array(queue->sessions, queue->count, sizeof(Session *));
    queue->sessions[queue->count++] = session;
}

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
