/* A game that is being played here, and its recording on disk. */
#ifndef PROSPECTOR_UI_SESSION_H
#define PROSPECTOR_UI_SESSION_H

#include "replay/run.h"
#include "store/scores.h"
#include "ui/app.h"

typedef struct {
    App *app;
    Run run;
    Recorder recorder;
    Recording file;
    bool recording; /* the file can be added to; if not, the text stays in the recorder */
    int copy_fd;    /* for --record, or -1 */
    Text copy;      /* what that has yet to take */
    size_t copied;  /* of the recorder's text */
    int seat, humans;
} Session;

/* How a game came out, for the title screen. */
typedef struct {
    const Game *game;
    uint64_t score;
    Table table;
    int rank; /* -1 if not in the table */
} Result;

/* Today's game if `daily`; otherwise as preferred, with a random seed unless one is. */
bool session_plan(App *app, const Game *game, bool daily, Run *plan, Problem *problem);

/* Takes over a run that has begun, and records it from its start. copy_fd may be -1. */
Session *session_start(App *app, Run *plan, int copy_fd);

/* The last unfinished game, or NULL with the reason. */
Session *session_resume(App *app, Problem *problem);

void session_save(Session *session);

/* Ends the game and enters its score, in an order that loses nothing if we are killed. */
Result session_finish(Session *session);

/* Saves, and leaves an unfinished game to be resumed. */
void session_close(Session *session);

#endif
