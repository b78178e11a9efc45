/* Writes times to the run's meta lines, so that they carry over when a game is resumed. */
#include "play/stopwatch.h"

static void note_time(Run *run, const char *key, Nanos wall)
{
    run_note_number(run, key,
                    (uint64_t)later(wall / MILLISECOND - (int64_t)run->meta.timing.began, 0));
}

void stopwatch_go(Run *run, Nanos wall)
{
    const Timing *timing = &run->meta.timing;
    /* A game that was begun with no stopwatch would seem quicker than it was. */
    if (!timing->began && run_outcome(run, 0).frame == 0)
        note_time(run, "began", wall);
    else if (timing->is_paused)
        note_time(run, "resume", wall);
}

void stopwatch_pause(Run *run, Nanos wall)
{
    const Timing *timing = &run->meta.timing;
    if (timing->began && !timing->is_paused && !timing->is_stopped)
        note_time(run, "pause", wall);
}

void stopwatch_stop(Run *run, Nanos wall)
{
    if (run->meta.timing.began && !run->meta.timing.is_stopped)
        note_time(run, "took", wall);
}
