/* Stores a session's recording, score and records. */
#include "play/session_internal.h"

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
    const char *name = session->run.meta.players.names[0];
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
    if (session->is_finished)
        needs_retry |= !store_stages(session) ||
                       !record_keeper_store_game(&session->record_keeper, &session->save);
    if (session->is_finished && hooks->store_result)
        needs_retry |= !hooks->store_result(hooks->context, session);
    if (needs_retry != session->run.meta.storage.needs_storing)
        run_note(&session->run, "owed", needs_retry ? "yes" : "no");
    if (session->is_finished)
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
