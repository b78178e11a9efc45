/* A state in words: JSON for `show`, a value for `expect`, and the summary line. */
#ifndef PROSPECTOR_REPLAY_REPORT_H
#define PROSPECTOR_REPLAY_REPORT_H

#include "replay/run.h"

/* A path is a key, and perhaps names and indexes within it, as "tanks.1.energy". They are parted by
 * spaces, and none means all. A number after a key that each seat has its own of chooses a seat. */
bool report_state(const Run *run, char *keys, Text *out, Problem *problem);
bool report_value(const Run *run, const char *path, Text *out, Problem *problem);
void report_summary(const Run *run, Text *out);
void report_screen(const Run *run, int seat, Text *out);

#endif
