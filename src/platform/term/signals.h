/* Signals, turned into flags and a descriptor that poll() can wait on. */
#ifndef PROSPECTOR_PLATFORM_TERM_SIGNALS_H
#define PROSPECTOR_PLATFORM_TERM_SIGNALS_H

#include <stdbool.h>

#include "base/clock.h"

typedef enum {
    SIGNAL_QUIT,
    SIGNAL_RESIZE,
    SIGNAL_SUSPEND,
    SIGNAL_CONTINUE,
    SIGNAL_KINDS
} SignalKind;

/* Returns a descriptor that is readable when a signal has come, or -1. `rescue` runs inside the
 * handler of a crash, so it may only make calls that are safe there. */
int signals_catch(void (*rescue)(void));
void signals_release(void);

/* Returns whether the signal has come since the last call for it. */
bool signal_take(SignalKind kind);
/* Empties the descriptor that signals_catch returned. */
void signals_drain(void);

/* Returns whether output goes to /dev/null, because a blocked terminal was delaying the exit. */
bool signals_abandoned_output(void);

/* Stops the process, or its whole job, and returns when it is continued. */
void signals_stop(bool whole_job);

/* SIGNAL_QUIT comes by itself after this long, even to a process that is stuck in a write. */
void signals_quit_after(Nanos time);
/* Acts as if SIGNAL_QUIT had come. After this, output that blocks is abandoned. */
void signals_quit_now(void);

#endif
