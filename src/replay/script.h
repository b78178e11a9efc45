/* Runs a replay, acting on each line as it arrives. Feed `lines`, then call script_advance. */
#ifndef PROSPECTOR_REPLAY_SCRIPT_H
#define PROSPECTOR_REPLAY_SCRIPT_H

#include "base/lines.h"
#include "base/progress.h"
#include "replay/branches.h"
#include "replay/header.h"
#include "replay/run.h"

/* These are also the program's exit statuses. */
typedef enum { STATUS_OK, STATUS_FAILED, STATUS_REFUSED } Status;

typedef struct Script Script;

/* What a user of scripts can hear of. Each is optional; one that returns false stops the script,
 * having set its problem. */
typedef struct {
    bool (*approve)(Script *script); /* the settings are complete, and no state is made yet */
    bool (*begin)(Script *script);
    bool (*frame)(Script *script, Controls controls);
    bool (*print)(Script *script, const Text *text); /* for `show` and `screen` */
    bool (*flush)(Script *script); /* before waiting for input, and now and then in long holds */
    bool (*finish)(Script *script);
} ScriptHooks;

struct Script {
    const char *name; /* for messages */
    ScriptHooks hooks;
    void *context;
    uint64_t max_frames;
    bool forgiving;   /* a failed `expect` or `check` is noted, and the script goes on */
    bool may_branch;  /* it takes `restore`, so its frames need not follow one another */
    bool keeps_going; /* a bad or failed line is answered with JSON, and the script goes on */
    bool skimming; /* lines are read and frames counted, but no game is made and nothing checked */
    const ProgressCallback *on_progress; /* optional; it hears how many frames have run */
    uint64_t expected_frames;            /* for the pulse, if known */

    Lines lines;
    Header header;
    Run run;
    Branches branches;      /* while there are any, the recorder's text is not final */
    bool begun;             /* the settings of the present game are complete */
    uint64_t frames;        /* asked for so far, over all games */
    uint64_t checked_frame; /* of the last `check` that passed */
    Text scratch;
    Status status;
    bool stopped;
    bool interrupted; /* by the pulse */
    Problem problem;  /* the first, with its file and line */
};

/* The name and the presets, which may be NULL, must outlast the script. */
Script *script_create(const char *name, const Presets *presets);
void script_destroy(Script *script);

/* Runs every whole line so far. False once the script has stopped. */
bool script_advance(Script *script);

/* Begins the game even if no line has needed it yet. */
bool script_begin(Script *script);

/* The input is complete: takes a last line with no newline, unless it is torn. */
bool script_take_last_line(Script *script);

/* Both of the above, and the last game's finish. */
Status script_finish(Script *script);

/* Runs the whole lines of a file, up to its end. False once the script has stopped. */
bool script_read(Script *script, int fd);

/* Stops the script for a reason that is not a line's fault, already set as its problem. */
bool script_abort(Script *script, Status status);

#endif
