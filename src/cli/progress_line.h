/* Progress of long work, on standard error if that is a terminal. */
#ifndef PROSPECTOR_CLI_PROGRESS_LINE_H
#define PROSPECTOR_CLI_PROGRESS_LINE_H

#include "base/clock.h"
#include "base/progress.h"
#include "replay/script.h"

typedef struct {
    ProgressCallback on_progress;
    char label[48];
    const Script *script; /* optional; its line is shown too */
    Nanos due;
    bool shown;
} ProgressLine;

/* It must not be moved afterwards. */
void progress_line_start(ProgressLine *progress, const char *label);
/* Call before printing anything else. */
void progress_line_clear(ProgressLine *progress);

#endif
