/* Shows the progress of long work on standard error, if that is a terminal. */
#ifndef PROSPECTOR_CLI_IO_PROGRESS_LINE_H
#define PROSPECTOR_CLI_IO_PROGRESS_LINE_H

#include "base/clock.h"
#include "base/progress.h"
#include "replay/script.h"

typedef struct {
    ProgressCallback on_progress;
    char label[48];
    const Script *script; /* if not NULL, its line number is shown too */
    bool is_a_bar;        /* it shows the share of the total that is done, and not a frame */
    Nanos due;
    bool shown;
} ProgressLine;

/* The ProgressLine must not be moved or copied afterwards, because its callback points to it. */
void progress_line_start(ProgressLine *progress, const char *label);
/* Erases the line. Call this before printing anything else. */
void progress_line_clear(ProgressLine *progress);

#endif
