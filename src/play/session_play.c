/* Runs, halts and hurries the frames of a session. */
#include "play/session_internal.h"
#include "play/stopwatch.h"

#define SAVE_EVERY (100 * MILLISECOND)

enum { LAG_NOTED_TO_MS = 10, LONGEST_FORFEIT = 100000 };

static void note_lag(Session *session)
{
    Nanos step = LAG_NOTED_TO_MS * MILLISECOND;
    int lag_ms = (int)((session->live.most_lag + step - 1) / step) * LAG_NOTED_TO_MS;
    if (lag_ms > session->run.meta.assists.lag_ms)
        run_note_number(&session->run, "lag", (uint64_t)lag_ms);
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

void session_note_time(Session *session, void (*note)(Run *run, Nanos wall))
{
    if (session_is_timed(session) && !session->run.ended)
        note(&session->run, session->context->hooks.wall_clock());
}

/* Another window may have used the day's try since this game was opened. */
static void note_daily(Session *session)
{
    const char *id = session->save.file.id;
    const MetaKind *kind = &session->run.meta.kind;
    record_keeper_follow_daily(&session->record_keeper, id);
    if (*kind->daily && !kind->practice &&
        record_keeper_daily_is_taken(&session->record_keeper, id))
        run_note(&session->run, "practice", "yes");
}

void session_go(Session *session, int speed, Nanos now)
{
    RecordKeeper *record_keeper = &session->record_keeper;
    speed = session->run.game->turn_based || session->run.meta.kind.contest ? FULL_SPEED : speed;
    if (speed < record_keeper_speed(record_keeper))
        run_note_number(&session->run, "speed", (uint64_t)speed);
    note_daily(session);
    session_note_time(session, stopwatch_go);
    live_go(&session->live, speed, now);
}

void session_advance(Session *session, Nanos now)
{
    note_lag(session);
    live_advance(&session->live, now);
    note_daily(session);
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
    note_daily(session);
    save_write(&session->save);
}

void session_pause(Session *session, Nanos seen_at)
{
    session_halt(session, seen_at);
    session_note_time(session, stopwatch_pause);
    save_write(&session->save);
}

bool session_may_hurry(const Session *session)
{
    return session->run.tracker && session->run.tracker->interlude_frames >= HURRY_FROM;
}

/* Runs frames until an interlude begins or ends. They are silent, as they all pass at once. */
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
