/* A Session is a Run (replay/run.h) that a person is playing in this process, together with its
 * frame timing, its picture, its saved file and its score.
 *
 * It has no terminal and reads no clock: keys and the time come from outside. A write that fails
 * is retried until it succeeds, by this process or by a later one. */
#ifndef PROSPECTOR_PLAY_SESSION_H
#define PROSPECTOR_PLAY_SESSION_H

#include "play/live_game.h"
#include "play/session_context.h"
#include "store/records/record_keeper.h"
#include "store/records/scores.h"

/* How a game came out. Its score is 0 while it is unfinished. */
typedef struct {
    uint64_t score;
    ScoreTable table;
    int rank; /* -1 if not in the table */
} Result;

struct Session {
    SessionContext *context;
    Run run;
    LiveGame live;
    Presenter presenter;
    SaveFile save;
    RecordKeeper record_keeper;
    Nanos save_at;    /* when the recording is next written */
    bool is_new;      /* it was started, and not resumed */
    bool is_finished; /* session_finish has been called */
    bool score_needs_storing;
    Result result;
};

/* Starts a session, halted. It takes over `new_run`, a run at frame 0, and `copy_fd`, which gets a
 * copy of the recording and may be -1. */
Session *session_start(SessionContext *context, Run *new_run, int copy_fd);
/* Resumes a saved game, halted. Returns NULL, with the reason, if the game cannot be run. */
Session *session_resume(SessionContext *context, const SavedGame *saved, Problem *problem);

/* Runs a frame that has been played before, as when the player plays on from a point in a replay.
 */
void session_repeat_frame(Session *session, Controls controls);
/* Sets the game running. `speed` is in percent. */
void session_go(Session *session, int speed, Nanos now);
/* Runs the frames that are due, and saves them. */
void session_advance(Session *session, Nanos now);
/* Halts at the frame that was on the screen at `seen_at`, and saves. */
void session_halt(Session *session, Nanos seen_at);

/* Halts as session_halt does, when the player and not the game asks for it. A timed game records
 * the pause. */
void session_pause(Session *session, Nanos seen_at);
/* Whether an arcade times the game by the wall clock. If so, it must be hidden while halted. */
bool session_is_timed(const Session *session);

/* Whether the last final frame is so far into an interlude that a key should hurry it. */
bool session_may_hurry(const Session *session);
/* Runs on at once to the next stage or the game's end, and halts. */
void session_hurry(Session *session, Nanos now);
/* Gives up the stage, if it can no longer be finished or is being played by itself. In a whole game
 * that costs a life. Returns false, and does nothing, for any other stage. */
bool session_forfeit(Session *session, Nanos now);
/* Adds the stages that have ended to the records. */
void session_store_stages(Session *session);
/* Tells the `announce_game` hook of this game again, as is needed after another session has run. */
void session_announce(const Session *session);

/* Ends the game and stores its score, in an order that loses nothing if the process is killed. */
void session_finish(Session *session);
/* Puts the player's name on the score of a finished game. */
void session_name_score(Session *session, const char *name);
/* Closes the session, which must not be used afterwards. Returns true if it leaves a saved game
 * that can be resumed. */
bool session_close(Session *session);

/* Retries the failed writes of closed sessions. With `last`, it gives up any that fail again. */
void retry_failed_writes(SessionContext *context, bool last);
/* Stores the scores and records that earlier processes could not store. */
void retry_earlier_failed_writes(SessionContext *context);

#endif
