/* Shows progress on one line, which appears after a second and is then written over. */
#include "cli/io/progress_line.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#define PROGRESS_AFTER SECOND
#define PROGRESS_EVERY (250 * MILLISECOND)

static void print_bar(uint64_t done, uint64_t total)
{
    enum { BAR_WIDTH = 16 };
    int percent = (int)(100 * done / total);
    fputc('[', stderr);
    for (int i = 0; i < BAR_WIDTH; i++)
        fputc(i < BAR_WIDTH * percent / 100 ? '#' : '-', stderr);
    fprintf(stderr, "] %d%%", percent);
}

static bool show_progress(void *context, uint64_t done, uint64_t total)
{
    ProgressLine *progress = context;
    if (progress->due == NEVER || clock_now() < progress->due)
        return true;
    fprintf(stderr, "\r%s: ", progress->label);
    if (progress->script)
        fprintf(stderr, "line %" PRIu64 ", ", progress->script->lines.number);
    if (progress->is_a_bar && total > 0)
        print_bar(done, total);
    else
        fprintf(stderr, "frame %" PRIu64, done);
    fputs("\033[K", stderr);
    progress->shown = true;
    progress->due = clock_now() + PROGRESS_EVERY;
    return true;
}

void progress_line_start(ProgressLine *progress, const char *label)
{
    *progress = (ProgressLine){.on_progress = {show_progress, progress},
                               .due = isatty(STDERR_FILENO) ? clock_now() + PROGRESS_AFTER : NEVER};
    copy_string(progress->label, sizeof progress->label, label);
}

void progress_line_clear(ProgressLine *progress)
{
    if (progress->shown)
        fputs("\r\033[K", stderr);
    progress->shown = false;
}
