/* The one event loop. It waits for the terminal, and feeds the stack of screens. */
#ifndef PROSPECTOR_PLATFORM_LOOP_H
#define PROSPECTOR_PLATFORM_LOOP_H

#include "ui/app.h"

/* Takes over the terminal and opens the sound. Open the first screens after this. With
 * `stdin_is_busy`, keys are read from the controlling terminal instead of standard input. */
bool loop_open(App *app, bool stdin_is_busy, Problem *problem);

/* Runs until no screen is left. If `idle_limit` is not 0, the screens are closed when the player
 * has done nothing for that long. */
void loop_run(App *app, Nanos idle_limit);

/* Gives the terminal back. It does nothing if the loop is not open. */
void loop_close(void);

#endif
