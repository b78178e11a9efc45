/* A session's life, from its start or its file to its score. */
#include "play/session.h"

#include "base/memory.h"
#include "play/stopwatch.h"

#include <stdlib.h>

#define SAVE_EVERY (100 * MILLISECOND)

enum { LAG_NOTED_TO_MS = 10, LONGEST_FORFEIT = 100000 };

static void announce(const Session *session, bool playing)
{
    const Hosting *hosting = &session->locker->hosting;
    if (hosting->playing && (!playing || session->save.file.fd >= 0))
        hosting->playing(hosting->context, playing ? &session->run : NULL,
                         playing ? save_path(&session->save).text : NULL);
}

static void take_run(Session *session, Run *run)
{
    session->run = *run;
    *run = (Run){0};
    session->book.run = run = &session->run;
    run_seat_bots(run);
    live_init(&session->live, run, &session->presenter);
    presenter_start(&session->presenter, run->game, &run->meta, run->state, session->live.seat);
    session->presenter.view.split = session->live.humans > 1;
    session->result = (Result){.game = run->game, .rank = -1};
    table_init(&session->result.table, run->game, is_variant(&run->settings), run->meta.daily);
    session->result.table.bests_only = *session->locker->hosting.name;
    session->presenter.view.frame_limit = run_frame_limit(run);
    session->presenter.view.is_new = session->book.records.games == 0;
}

Session *session_start(Locker *locker, Run *plan, int copy_fd)
{
    Session *session = allocate(sizeof *session);
    session->locker = locker;
    session->is_new = true;
    copy_string(plan->meta.names[0], NAME_SIZE, locker->hosting.name);
    book_open(&session->book, locker, plan);
    plan->meta.practice |= book_daily_is_taken(&session->book, "");
    take_run(session, plan);
    save_begin(&session->save, locker, &session->run, copy_fd);
    announce(session, true);
    return session;
}

static bool open_book(Script *script)
{
    Session *session = script->context;
    book_open(&session->book, session->locker, &script->run);
    return true;
}

static Session *load(Locker *locker, const Listed *saved, Problem *problem)
{
    Session *session = allocate(sizeof *session);
    Script *script = script_create(saved->id, NULL);
    session->locker = locker;
    script->context = session;
    script->hooks.begin = open_book;
    if (save_reopen(&session->save, locker, saved, script, problem)) {
        take_run(session, &script->run);
        run_record(&session->run, &session->save.recorder, false);
    } else {
        book_close(&session->book);
        free(session);
        session = NULL;
    }
    script_destroy(script);
    return session;
}

Session *session_resume(Locker *locker, const Listed *saved, Problem *problem)
{
    Session *session = load(locker, saved, problem);
    if (session) {
        catalogue_promote(locker->games.text, saved->id);
        announce(session, true);
    }
    return session;
}

static void note_lag(Session *session)
{
    Nanos step = LAG_NOTED_TO_MS * MILLISECOND;
    int lag_ms = (int)((session->live.most_lag + step - 1) / step) * LAG_NOTED_TO_MS;
    if (lag_ms > session->run.meta.lag_ms)
        run_note_number(&session->run, "lag", (uint64_t)lag_ms);
}

static bool enter_stages(Session *session)
{
    Book *book = &session->book;
    bool any = book->unbooked_count > 0 &&
               book->unbooked[book->unbooked_count - 1].number > session->run.meta.booked;
    bool stored = book_stages(book, session->save.file.id);
    if (any && stored)
        run_note_number(&session->run, "booked", tally_stages(&book->tracker.tally));
    return stored;
}

static bool enter_score(Session *session)
{
    Locker *locker = session->locker;
    Result *result = &session->result;
    const char *name = *locker->hosting.name ? locker->hosting.name : session->run.meta.names[0];
    Score score = {.points = result->score};
    copy_string(score.name, sizeof score.name, *name ? name : "??????");
    copy_string(score.replay, sizeof score.replay, session->save.file.id);
    Text replay = {0};
    Problem warning = {"cannot save the score, as its game cannot be read back"};
    bool stored =
        save_read_back(&session->save, &session->run, &replay) &&
        table_add(locker->scores.text, &result->table, &score, &replay, &result->rank, &warning);
    (stored ? locker_warn : locker_warn_of_disk)(locker, &warning);
    text_free(&replay);
    return stored;
}

/* `end` comes after the score, or after the note that it is owed: a file cut short anywhere is then
 * either resumed or collected. Returns whether nothing is left to store. */
static bool store(Session *session)
{
    const Hosting *hosting = &session->locker->hosting;
    save_write(&session->save);
    session->score_owed = session->score_owed && !enter_score(session);
    /* An unfinished game's stages are found again when it is resumed. */
    bool owes = session->score_owed;
    if (session->finishing)
        owes |= !enter_stages(session) || !book_game(&session->book, &session->save);
    if (session->finishing && hosting->enters)
        owes |= !hosting->enters(hosting->context, session);
    if (owes != session->run.meta.owed)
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
    return session->locker->hosting.wall_clock &&
           (run_is_ranked(&session->run) || session->run.meta.contest);
}

static void work_stopwatch(Session *session, void (*work)(Run *run, Nanos wall))
{
    if (session_is_timed(session) && !session->run.ended)
        work(&session->run, session->locker->hosting.wall_clock());
}

void session_go(Session *session, int speed, Nanos now)
{
    Book *book = &session->book;
    speed = session->run.game->turn_based || session->run.meta.contest ? FULL_SPEED : speed;
    if (speed < book_speed(book))
        run_note_number(&session->run, "speed", (uint64_t)speed);
    if (run_outcome(&session->run, 0).frame == 0) {
        book_try_daily(book, session->save.file.id); /* if this fails, the game's end tries again */
        if (!session->run.meta.practice && book_daily_is_taken(book, session->save.file.id))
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
    if (!run->tracker || run->tracker->has_ended || !(is_lost || run->meta.trial))
        return false;
    session_halt(session, NEVER);
    tracker_cut(run->tracker, run->state, is_lost ? "Cut off, with no way to finish" : "Given up");
    if (!run->meta.trial) {
        force_frames(session, false, now);
        session_hurry(session, now);
    }
    return true;
}

void session_book(Session *session)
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
    const Hosting *hosting = &session->locker->hosting;
    bool ends_now = !run->ended;
    live_halt(&session->live, NEVER);
    session->finishing = true;
    work_stopwatch(session, stopwatch_stop);
    if (ends_now && hosting->counts && !hosting->counts(hosting->context, run))
        run_note(run, "practice", "yes");
    if (run->tracker && !(run->meta.trial && tally_stages(&run->tracker->tally) > 0))
        tracker_cut(run->tracker, run->state, "Given up");
    session->result.score = run_outcome(run, session->live.seat).score;
    session->score_owed = run_is_ranked(run) && session->result.score > 0 && *session->save.file.id;
    store(session);
    if (ends_now && hosting->finished)
        hosting->finished(hosting->context, session);
}

void session_name_score(Session *session, const char *name)
{
    copy_string(session->run.meta.names[0], NAME_SIZE, name);
    session->score_owed = !enter_score(session);
    if (session->score_owed)
        run_note(&session->run, "name", name);
    store(session);
}

static bool is_unplayed(const Session *session)
{
    return session->is_new && !session->run.ended && run_outcome(&session->run, 0).frame == 0;
}

static void destroy(Session *session)
{
    save_close(&session->save, is_unplayed(session));
    presenter_race(&session->presenter, NULL, NULL, session->run.state);
    book_close(&session->book);
    live_free(&session->live);
    run_free(&session->run);
    free(session);
}

bool session_close(Session *session)
{
    Locker *locker = session->locker;
    live_halt(&session->live, NEVER);
    session->presenter.listener = (Listener){0};
    if (!session->run.ended &&
        (session->is_new || session->live.frames > 0 || session->run.game->turn_based))
        recorder_check(&session->save.recorder, session->run.state);
    work_stopwatch(session, stopwatch_pause);
    locker->frames += session->live.frames;
    locker->late_frames += session->live.late_frames;
    announce(session, false);
    if (store(session) || is_unplayed(session)) {
        bool can_resume =
            !session->run.ended && !is_unplayed(session) && session->save.file.fd >= 0;
        destroy(session);
        return can_resume;
    }
    locker->owing = grow_array(locker->owing, locker->owing_count, sizeof(Session *));
    locker->owing[locker->owing_count++] = session;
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
    if (session->run.meta.owed)
        locker_warn(session->locker, &warning);
}

void sessions_pay_debts(Locker *locker, bool last)
{
    size_t kept = 0;
    for (size_t i = 0; i < locker->owing_count; i++) {
        Session *session = locker->owing[i];
        session->save.writes_before_retry = 0;
        bool paid = store(session);
        if (!paid && last)
            warn_of_debt(session);
        if (paid || last)
            destroy(session);
        else
            locker->owing[kept++] = session;
    }
    locker->owing_count = kept;
    if (kept == 0) {
        free(locker->owing);
        locker->owing = NULL;
    }
}

void sessions_collect_debts(Locker *locker)
{
    Catalogue catalogue = catalogue_read(locker->games.text);
    for (size_t i = 0; i < catalogue.count; i++) {
        const Listed *saved = &catalogue.games[i];
        Problem problem;
        if (saved->standing != GAME_FINISHED || !saved->meta.owed)
            continue;
        Session *session = load(locker, saved, &problem);
        if (!session) {
            locker_warn(locker, &problem);
            continue;
        }
        session_finish(session);
        session_close(session);
    }
    catalogue_free(&catalogue);
}
