/* Runs a long function in slices, so that the loop can draw and take keys between them.
 *
 * The function has a thread of its own, but only as a way to keep its place: it runs only while the
 * caller waits in task_run_slice. So the two never run at once, and nothing needs a lock. A slice
 * ends when the function reports to `task_progress` after its time is up. */
#ifndef PROSPECTOR_UI_TASK_H
#define PROSPECTOR_UI_TASK_H

#include "base/progress.h"

typedef struct Task Task;

typedef struct {
    uint64_t done, total; /* a total of 0 is unknown */
    bool is_finished;
} TaskProgress;

/* Give this to any function that takes a ProgressCallback. Outside a task it does nothing. */
extern const ProgressCallback task_progress;

Task *task_create(void (*work)(void *context), void *context);
TaskProgress task_run_slice(Task *task);
/* If the function has not finished, it is told to stop and is run until it returns. */
void task_destroy(Task *task);

#endif
