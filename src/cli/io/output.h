/* A command's output file. It is written under another name and renamed when whole, so that a
 * failure or a signal leaves any older file as it was, and nothing half made. Only one can be open
 * at a time. */
#ifndef PROSPECTOR_CLI_IO_OUTPUT_H
#define PROSPECTOR_CLI_IO_OUTPUT_H

#include "base/problem.h"

#include <stdio.h>

/* Returns NULL on failure. A device or a pipe is written directly. */
FILE *output_open(const char *path, Problem *problem);
/* Keeps or discards the file. Returns false, with a problem, if it could not all be written. */
bool output_close(FILE *file, bool keep, Problem *problem);

#endif
