/* What script.c and the script_*.c files share. No other file includes this. */
#ifndef PROSPECTOR_REPLAY_SCRIPT_INTERNAL_H
#define PROSPECTOR_REPLAY_SCRIPT_INTERNAL_H

#include "replay/script.h"
#include "replay/statement.h"

/* Each of these returns whether the rest of the line is to run. */

/* Carries out a statement that needs the game to have begun. */
bool script_play(Script *script, const Statement *statement, Problem *problem);

/* These report a line that is not valid, and always return false. The first blames the present
 * line. */
bool script_refuse(Script *script, Problem *problem);
bool script_refuse_at(Script *script, uint64_t line, Problem *problem);
/* Reports an `expect` or a `check` that failed. */
bool script_fail(Script *script, Problem *problem);

/* The hook may be NULL. */
bool script_call_hook(Script *script, bool (*hook)(Script *));
bool script_report_progress(Script *script, uint64_t frames_done);

#endif
