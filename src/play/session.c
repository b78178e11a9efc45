/* Starts, resumes, finishes and closes a session. */
#include "play/session.h"

#include "base/memory.h"
#include "play/session_internal.h"
#include "play/stopwatch.h"

#include <stdlib.h>

static void report_playing(const Session *session, bool playing)
{
    const SessionHooks *hooks = &session->context->hooks;
    if (hooks->announce_game && (!playing || session->save.file.fd >= 0))
        hooks->announce_game(hooks->context, playing ? &session->run : NULL,
                             playing ? save_path(&session->save).text : NULL);
}

static DiskQuota quota_of(const SessionContext *context)
{
    return (DiskQuota){context->hooks.recording_may_grow, context->hooks.context};
}

static void take_run(Session *session, Run *run)
{
    session->run = *run;
    *run = (Run){0};
    session->record_keeper.run = run = &session->run;
    run_seat_bots(run);
    live_init(&session->live, run, &session->presenter);
    presenter_start(&session->presenter, run->game, &run->meta, run->state, session->live.seat);
    session->presenter.view.options.split = session->live.humans > 1;
    session->result = (Result){.rank = -1};
    score_table_init(&session->result.table, run->game, is_variant(&run->settings),
                     run->meta.kind.daily);
    session->presenter.view.progress.frame_limit = run_frame_limit(run);
    session->presenter.view.text.player_is_new = session->record_keeper.records.games == 0;
}

Session *session_start(SessionContext *context, Run *new_run, int copy_fd)
{
    Session *session = allocate(sizeof *session);
    session->context = context;
    session->is_new = true;
    copy_string(new_run->meta.players.names[0], NAME_SIZE, context->hooks.name);
    record_keeper_open(&session->record_keeper, &context->store, new_run);
    new_run->meta.kind.practice |= record_keeper_daily_is_taken(&session->record_keeper, "");
    take_run(session, new_run);
    save_begin(&session->save, &context->store, quota_of(context), &session->run, copy_fd);
    report_playing(session, true);
    return session;
}

static bool open_records(Script *script)
{
    Session *session = script->context;
    record_keeper_open(&session->record_keeper, &session->context->store, &script->run);
    return true;
}

Session *session_load(SessionContext *context, const SavedGame *saved, Problem *problem)
{
    Session *session = allocate(sizeof *session);
    Script *script = script_create(saved->id, NULL);
    session->context = context;
    script->context = session;
    script->hooks.begin = open_records;
    if (save_reopen(&session->save, &context->store, quota_of(context), saved, script, problem)) {
        take_run(session, &script->run);
        run_record(&session->run, &session->save.recorder, false);
    } else {
        record_keeper_close(&session->record_keeper);
        free(session);
        session = NULL;
    }
    script_destroy(script);
    return session;
}

Session *session_resume(SessionContext *context, const SavedGame *saved, Problem *problem)
{
    Session *session = session_load(context, saved, problem);
    if (session) {
        saved_games_promote(context->store.games.text, saved->id);
        report_playing(session, true);
    }
    return session;
}

void session_announce(const Session *session)
{
    report_playing(session, true);
}

void session_finish(Session *session)
{
    Run *run = &session->run;
    const SessionHooks *hooks = &session->context->hooks;
    bool ends_now = !run->ended;
    live_halt(&session->live, NEVER);
    session->is_finished = true;
    session_note_time(session, stopwatch_stop);
    if (ends_now && hooks->may_be_ranked && !hooks->may_be_ranked(hooks->context, run))
        run_note(run, "practice", "yes");
    if (run->tracker && !(run->meta.kind.single_stage && tally_stages(&run->tracker->tally) > 0))
        tracker_cut(run->tracker, run->state, "Given up");
    session->result.score = run_outcome(run, session->live.seat).score;
    session->score_needs_storing = !hooks->store_result && run_is_ranked(run) &&
                                   session->result.score > 0 && *session->save.file.id;
    session_write_to_disk(session);
    if (ends_now && hooks->finished)
        hooks->finished(hooks->context, session);
}

static bool is_unplayed(const Session *session)
{
    return session->is_new && !session->run.ended && run_outcome(&session->run, 0).frame == 0;
}

void session_destroy(Session *session)
{
    save_close(&session->save, is_unplayed(session));
    presenter_remove_ghost(&session->presenter, session->run.state);
    record_keeper_close(&session->record_keeper);
    live_free(&session->live);
    run_free(&session->run);
    free(session);
}

/* The queue takes over the closed session. */
static void retry_queue_add(RetryQueue *queue, Session *session)
{
    queue->sessions = grow_array(queue->sessions, queue->count, sizeof(Session *));
    queue->sessions[queue->count++] = session;
}

bool session_close(Session *session)
{
    SessionContext *context = session->context;
    live_halt(&session->live, NEVER);
    session->presenter.listener = (Listener){0};
    if (!session->run.ended &&
        (session->is_new || session->live.frames > 0 || session->run.game->turn_based))
        recorder_check(&session->save.recorder, session->run.state);
    session_note_time(session, stopwatch_pause);
    context->frames.played += session->live.frames;
    context->frames.late += session->live.late_frames;
    report_playing(session, false);
    if (session_write_to_disk(session) || is_unplayed(session)) {
        bool can_resume =
            !session->run.ended && !is_unplayed(session) && session->save.file.fd >= 0;
        session_destroy(session);
        return can_resume;
    }
    retry_queue_add(&context->retries, session);
    return false;
}
