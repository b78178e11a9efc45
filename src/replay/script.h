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

/* Callbacks for a script's owner. Each is optional. One that returns false stops the script, and
 * must first have set the script's problem. */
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
    bool may_branch;  /* `restore` is allowed, so frames need not follow one another */
    bool keeps_going; /* a bad or failed line is answered with JSON, and the script goes on */
    bool skimming; /* lines are read and frames counted, but no game is made and nothing checked */
    /* The text of a map in the script usually lasts until the program ends. If this is set, it is
     * freed with its game, and Settings.rows must not be used after that. */
    bool frees_map_text;
    const ProgressCallback *on_progress; /* optional; is told how many frames have run */
    uint64_t expected_frames;            /* the total for on_progress, if known */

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
    bool interrupted; /* on_progress stopped it */
    Problem problem;  /* the first problem, with its file and line */
};

/* The name and the presets, which may be NULL, must outlast the script. */
Script *script_create(const char *name, const Presets *presets);
void script_destroy(Script *script);

/* Runs every whole line so far. False once the script has stopped. */
bool script_advance(Script *script);

/* Begins the game even if no line has needed it yet. */
bool script_begin(Script *script);

/* Call this when the input is complete. It runs a last line that has no newline, unless that line
 * may have been cut short. */
bool script_take_last_line(Script *script);

/* Calls script_take_last_line, and then finishes the last game, beginning it first if need be. */
Status script_finish(Script *script);

/* Runs the whole lines of a file, up to its end. False once the script has stopped. */
bool script_read(Script *script, int fd);

/* Stops the script for a reason that is not a line's fault. Set its problem first. Returns false.
 */
bool script_abort(Script *script, Status status);

#endif
