/* Describes a game's state in text, for `show`, `expect`, `screen` and the summary line. */
#ifndef PROSPECTOR_REPLAY_REPORT_H
#define PROSPECTOR_REPLAY_REPORT_H

#include "replay/run.h"

/* Writes a line of JSON. `keys` holds paths separated by spaces; if it is empty, all the usual keys
 * are written. A path is a key, perhaps with names and indexes after it, as in "tanks.1.energy". A
 * number after a key that differs from seat to seat chooses the seat. */
bool report_state(const Run *run, char *keys, Text *out, Problem *problem);
/* Writes the JSON value at one path. */
bool report_value(const Run *run, const char *path, Text *out, Problem *problem);
/* Whether the path has no value now but could get one, as "creatures.0" does before any creature
 * has come. */
bool report_value_is_pending(const Run *run, const char *path);
void report_summary(const Run *run, Text *out);
void report_screen(const Run *run, int seat, Text *out);

#endif
