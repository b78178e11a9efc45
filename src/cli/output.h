/* A command's output file. It is written under another name and renamed when whole, so that a
 * failure or a signal leaves any older file as it was, and nothing half made. There is one. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/problem.h"

#include <stdio.h>

/* A device or a pipe is written directly. NULL on failure. */
FILE *output_open(const char *path, Problem *problem);
/* False, with the problem set, if it was to be kept and could not all be written. */
bool output_close(FILE *file, bool keep, Problem *problem);

#endif
