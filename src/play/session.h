/* A game that is being played here: its frames, its picture, its file and its score.
 *
 * It has no terminal and reads no clock: keys and the time come from outside. Whatever the disk
 * will not take is owed, and offered again until it is stored, by this process or a later one. */
#ifndef PROSPECTOR_PLAY_SESSION_H
#define PROSPECTOR_PLAY_SESSION_H

#include "play/live_game.h"
#include "play/session_context.h"
#include "store/record_keeper.h"
#include "store/scores.h"

/* How a game came out. Its score is 0 while it is unfinished. */
typedef struct {
    const Game *game;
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
    Nanos save_at;
    bool is_new, finishing;
    bool score_needs_storing;
    Result result;
};

/* Takes over a run that has begun, and copy_fd, which may be -1. It starts halted. */
Session *session_start(SessionContext *context, Run *plan, int copy_fd);
/* NULL, with the reason, if it cannot be run. */
Session *session_resume(SessionContext *context, const SavedGame *saved, Problem *problem);

/* Runs a frame that has been played before, as when a replay is taken over. */
void session_repeat_frame(Session *session, Controls controls);
/* `speed` is in percent. */
void session_go(Session *session, int speed, Nanos now);
/* Runs the frames that are due, and saves them. */
void session_advance(Session *session, Nanos now);
/* Halts at the frame that was being seen then, and saves. */
void session_halt(Session *session, Nanos seen_at);

/* The same, for a halt that is not the game's own doing. A timed game notes it. */
void session_pause(Session *session, Nanos seen_at);
/* Whether a host holds it to the wall clock. It is then not to be shown while it stands still. */
bool session_is_timed(const Session *session);

/* Whether the last final frame is so far into an interlude that a key should hurry it. */
bool session_may_hurry(const Session *session);
/* Runs on at once to the next stage or the game's end, and halts. */
void session_hurry(Session *session, Nanos now);
/* Loses the life and then hurries, if the stage is lost or is being played by itself. */
bool session_forfeit(Session *session, Nanos now);
/* Enters the stages that have ended in the records. */
void session_store_stages(Session *session);
/* Tells a host that this is the game being played, as after another has come between. */
void session_announce(const Session *session);

/* Ends the game and enters its score, in an order that loses nothing if we are killed. */
void session_finish(Session *session);
void session_name_score(Session *session, const char *name);
/* Leaves an unfinished game to be resumed, and says whether there is now such a file. */
bool session_close(Session *session);

/* Offers the disk what closed sessions owe. With `last`, what it still refuses is given up. */
void retry_failed_writes(SessionContext *context, bool last);
/* Enters what earlier processes had to leave owing. */
void retry_earlier_failed_writes(SessionContext *context);

#endif
