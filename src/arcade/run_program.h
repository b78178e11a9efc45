/* Runs another program, without a shell, and waits for it. */
#ifndef PROSPECTOR_ARCADE_RUN_PROGRAM_H
#define PROSPECTOR_ARCADE_RUN_PROGRAM_H
#include "base/text.h"

/* Returns the program's exit status, or -1 if it has none. `input` must fit in a pipe's buffer. All
 * that it prints is added to `out`, but its standard output goes to `output_fd` unless that is -1.
 */
int run_program(char *const *words, const char *input, int output_fd, Text *out);

#endif
