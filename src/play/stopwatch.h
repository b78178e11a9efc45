/* Notes in a recording when it began, paused and ended by the wall clock. Each call does nothing
 * if it would repeat the last. */
#ifndef PLAY_STOPWATCH_H
#define PLAY_STOPWATCH_H
#include "replay/run.h"

void stopwatch_go(Run *run, Nanos wall);
void stopwatch_pause(Run *run, Nanos wall);
void stopwatch_stop(Run *run, Nanos wall);

#endif
