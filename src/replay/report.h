/* A state in words: JSON for `show`, a comparison for `expect`, and the summary line. */
#ifndef PROSPECTOR_REPLAY_REPORT_H
#define PROSPECTOR_REPLAY_REPORT_H

#include "replay/run.h"

/* Keys are parted by spaces; none means all. */
bool report_state(const Run *run, char *keys, Text *out, Problem *problem);
bool report_value(const Run *run, const char *key, Text *out, Problem *problem);
void report_summary(const Run *run, Text *out);
void report_screen(const Run *run, Text *out);

/* Compares a value with one as typed: quotes, letter case and spaces round punctuation aside. */
bool value_matches(const char *json, const char *typed);

#endif
