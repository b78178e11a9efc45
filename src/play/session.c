/* A session's life, from its start or its file to its score. */
#include "play/session.h"

#include "base/memory.h"
#include "play/stopwatch.h"

#include <stdlib.h>

#define SAVE_EVERY (100 * MILLISECOND)

enum { LAG_NOTED_TO_MS = 10, LONGEST_FORFEIT = 100000 };

static void announce(const Session *session, bool playing)
{
    const SessionHooks *hooks = &session->context->hooks;
    if (hooks->playing && (!playing || session->save.file.fd >= 0))
        hooks->playing(hooks->context, playing ? &session->run : NULL,
                       playing ? save_path(&session->save).text : NULL);
}

static DiskQuota quota_of(const SessionContext *context)
{
    return (DiskQuota){context->hooks.may_record, context->hooks.context};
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
    session->result = (Result){.game = run->game, .rank = -1};
    table_init(&session->result.table, run->game, is_variant(&run->settings), run->meta.kind.daily);
    session->result.table.bests_only = *session->context->hooks.name;
    session->presenter.view.progress.frame_limit = run_frame_limit(run);
    session->presenter.view.text.player_is_new = session->record_keeper.records.games == 0;
}

Session *session_start(SessionContext *context, Run *plan, int copy_fd)
{
    Session *session = allocate(sizeof *session);
    session->context = context;
    session->is_new = true;
    copy_string(plan->meta.players.names[0], NAME_SIZE, context->hooks.name);
    record_keeper_open(&session->record_keeper, &context->store, plan);
    plan->meta.kind.practice |= record_keeper_daily_is_taken(&session->record_keeper, "");
    take_run(session, plan);
    save_begin(&session->save, &context->store, quota_of(context), &session->run, copy_fd);
    announce(session, true);
    return session;
}

static bool open_book(Script *script)
{
    Session *session = script->context;
    record_keeper_open(&session->record_keeper, &session->context->store, &script->run);
    return true;
}

static Session *load(SessionContext *context, const SavedGame *saved, Problem *problem)
{
    Session *session = allocate(sizeof *session);
    Script *script = script_create(saved->id, NULL);
    session->context = context;
    script->context = session;
    script->hooks.begin = open_book;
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
    Session *session = load(context, saved, problem);
    if (session) {
        saved_games_promote(context->store.games.text, saved->id);
        announce(session, true);
    }
    return session;
}

static void note_lag(Session *session)
{
    Nanos step = LAG_NOTED_TO_MS * MILLISECOND;
    int lag_ms = (int)((session->live.most_lag + step - 1) / step) * LAG_NOTED_TO_MS;
    if (lag_ms > session->run.meta.assists.lag_ms)
        run_note_number(&session->run, "lag", (uint64_t)lag_ms);
}

static bool enter_stages(Session *session)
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

static bool enter_score(Session *session)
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
                  table_add(context->store.scores.text, &result->table, &score, &replay,
                            &result->rank, &warning);
    (stored ? player_store_warn : player_store_warn_of_disk)(&context->store, &warning);
    text_free(&replay);
    return stored;
}

/* `end` comes after the score, or after the note that it is owed: a file cut short anywhere is then
 * either resumed or collected. Returns whether nothing is left to store. */
static bool write_to_disk(Session *session)
{
    const SessionHooks *hooks = &session->context->hooks;
    save_write(&session->save);
    session->score_needs_storing = session->score_needs_storing && !enter_score(session);
    /* An unfinished game's stages are found again when it is resumed. */
    bool owes = session->score_needs_storing;
    if (session->finishing)
        owes |= !enter_stages(session) ||
                !record_keeper_store_game(&session->record_keeper, &session->save);
    if (session->finishing && hooks->enters)
        owes |= !hooks->enters(hooks->context, session);
    if (owes != session->run.meta.storage.needs_storing)
        run_note(&session->run, "owed", owes ? "yes" : "no");
    if (session->finishing)
        run_end(&session->run);
    return save_write(&session->save) && !owes;
}

void session_repeat_frame(Session *session, Controls controls)
{
    run_repeat_frame(&session->run, controls);
}

bool session_is_timed(const Session *session)
{
    return session->context->hooks.wall_clock &&
           (run_is_ranked(&session->run) || session->run.meta.kind.contest);
}

static void work_stopwatch(Session *session, void (*work)(Run *run, Nanos wall))
{
    if (session_is_timed(session) && !session->run.ended)
        work(&session->run, session->context->hooks.wall_clock());
}

void session_go(Session *session, int speed, Nanos now)
{
    RecordKeeper *record_keeper = &session->record_keeper;
    speed = session->run.game->turn_based || session->run.meta.kind.contest ? FULL_SPEED : speed;
    if (speed < record_keeper_speed(record_keeper))
        run_note_number(&session->run, "speed", (uint64_t)speed);
    if (run_outcome(&session->run, 0).frame == 0) {
        record_keeper_try_daily(
            record_keeper, session->save.file.id); /* if this fails, the game's end tries again */
        if (!session->run.meta.kind.practice &&
            record_keeper_daily_is_taken(record_keeper, session->save.file.id))
            run_note(&session->run, "practice", "yes");
    }
    work_stopwatch(session, stopwatch_go);
    live_go(&session->live, speed, now);
}

void session_advance(Session *session, Nanos now)
{
    note_lag(session);
    live_advance(&session->live, now);
    if (now >= session->save_at || !session->live.running || session->run.game->turn_based) {
        save_write(&session->save);
        session->save_at = later(session->save_at, now - SAVE_EVERY / 2);
        session->save_at = earlier(session->save_at, now) + SAVE_EVERY;
    }
}

void session_halt(Session *session, Nanos seen_at)
{
    note_lag(session);
    live_halt(&session->live, seen_at);
    save_write(&session->save);
}

void session_pause(Session *session, Nanos seen_at)
{
    session_halt(session, seen_at);
    work_stopwatch(session, stopwatch_pause);
    save_write(&session->save);
}

bool session_may_hurry(const Session *session)
{
    return session->run.tracker && session->run.tracker->interlude_frames >= HURRY_FROM;
}

/* Unheard, as all of it passes in a moment. */
static void force_frames(Session *session, bool interlude, Nanos now)
{
    Run *run = &session->run;
    Listener listener = session->presenter.listener;
    session->presenter.listener = (Listener){0};
    for (int frames = 0; frames < LONGEST_FORFEIT && !run_is_over(run) &&
                         run_outcome(run, 0).interlude == interlude;
         frames++)
        live_force(&session->live, interlude ? 0 : run->game->stages->forfeit(run->state), now);
    session->presenter.listener = listener;
}

void session_hurry(Session *session, Nanos now)
{
    session_halt(session, NEVER);
    force_frames(session, true, now);
    session_halt(session, NEVER);
}

bool session_forfeit(Session *session, Nanos now)
{
    Run *run = &session->run;
    bool is_lost = run->tracker && run->game->stages->is_lost(run->state);
    if (!run->tracker || run->tracker->has_ended || !(is_lost || run->meta.kind.single_stage))
        return false;
    session_halt(session, NEVER);
    tracker_cut(run->tracker, run->state, is_lost ? "Cut off, with no way to finish" : "Given up");
    if (!run->meta.kind.single_stage) {
        force_frames(session, false, now);
        session_hurry(session, now);
    }
    return true;
}

void session_store_stages(Session *session)
{
    enter_stages(session);
    save_write(&session->save);
}

void session_announce(const Session *session)
{
    announce(session, true);
}

void session_finish(Session *session)
{
    Run *run = &session->run;
    const SessionHooks *hooks = &session->context->hooks;
    bool ends_now = !run->ended;
    live_halt(&session->live, NEVER);
    session->finishing = true;
    work_stopwatch(session, stopwatch_stop);
    if (ends_now && hooks->counts && !hooks->counts(hooks->context, run))
        run_note(run, "practice", "yes");
    if (run->tracker && !(run->meta.kind.single_stage && tally_stages(&run->tracker->tally) > 0))
        tracker_cut(run->tracker, run->state, "Given up");
    session->result.score = run_outcome(run, session->live.seat).score;
    session->score_needs_storing =
        run_is_ranked(run) && session->result.score > 0 && *session->save.file.id;
    write_to_disk(session);
    if (ends_now && hooks->finished)
        hooks->finished(hooks->context, session);
}

void session_name_score(Session *session, const char *name)
{
    copy_string(session->run.meta.players.names[0], NAME_SIZE, name);
    session->score_needs_storing = !enter_score(session);
    if (session->score_needs_storing)
        run_note(&session->run, "name", name);
    write_to_disk(session);
}

static bool is_unplayed(const Session *session)
{
    return session->is_new && !session->run.ended && run_outcome(&session->run, 0).frame == 0;
}

static void destroy(Session *session)
{
    save_close(&session->save, is_unplayed(session));
    presenter_race(&session->presenter, NULL, NULL, session->run.state);
    record_keeper_close(&session->record_keeper);
    live_free(&session->live);
    run_free(&session->run);
    free(session);
}

bool session_close(Session *session)
{
    SessionContext *context = session->context;
    live_halt(&session->live, NEVER);
    session->presenter.listener = (Listener){0};
    if (!session->run.ended &&
        (session->is_new || session->live.frames > 0 || session->run.game->turn_based))
        recorder_check(&session->save.recorder, session->run.state);
    work_stopwatch(session, stopwatch_pause);
    context->frames.played += session->live.frames;
    context->frames.late += session->live.late_frames;
    announce(session, false);
    if (write_to_disk(session) || is_unplayed(session)) {
        bool can_resume =
            !session->run.ended && !is_unplayed(session) && session->save.file.fd >= 0;
        destroy(session);
        return can_resume;
    }
    context->retries.sessions =
        grow_array(context->retries.sessions, context->retries.count, sizeof(Session *));
    context->retries.sessions[context->retries.count++] = session;
    return false;
}

static void warn_of_debt(Session *session)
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
        bool paid = write_to_disk(session);
        if (!paid && last)
            warn_of_debt(session);
        if (paid || last)
            destroy(session);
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
        if (saved->standing != GAME_FINISHED || !saved->meta.storage.needs_storing)
            continue;
        Session *session = load(context, saved, &problem);
        if (!session) {
            player_store_warn(&context->store, &problem);
            continue;
        }
        session_finish(session);
        session_close(session);
    }
    saved_games_free(&saved_games);
}
