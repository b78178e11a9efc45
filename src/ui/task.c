/* Passes the turn back and forth between the loop and a task's thread. */
#include "ui/task.h"

#include "base/clock.h"
#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>

#define SLICE (80 * MILLISECOND)

enum { STACK_SIZE = 4 << 20 }; /* some systems give a thread far less than the main stack has */

struct Task {
    void (*work)(void *context);
    void *context;
    MemoryFailure on_memory_failure;

    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t turn_passed;
    bool has_thread, is_tasks_turn, should_stop;
    Nanos slice_ends_at;
    TaskProgress progress;
};

static _Thread_local Task *running_task;

static void pass_turn(Task *task, bool to_task)
{
    pthread_mutex_lock(&task->mutex);
    task->is_tasks_turn = to_task;
    pthread_cond_signal(&task->turn_passed);
    pthread_mutex_unlock(&task->mutex);
}

static void wait_for_turn(Task *task, bool as_task)
{
    pthread_mutex_lock(&task->mutex);
    while (task->is_tasks_turn != as_task)
        pthread_cond_wait(&task->turn_passed, &task->mutex);
    pthread_mutex_unlock(&task->mutex);
}

static bool report(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    Task *task = running_task;
    if (!task)
        return true;
    if (!task->should_stop && clock_now() >= task->slice_ends_at) {
        task->progress = (TaskProgress){done, total, false};
        pass_turn(task, false);
        wait_for_turn(task, true);
    }
    return !task->should_stop;
}

const ProgressCallback task_progress = {report, NULL};

static void *run_thread(void *argument)
{
    Task *task = running_task = argument;
    memory_on_failure(task->on_memory_failure);
    wait_for_turn(task, true);
    task->work(task->context);
    task->progress.is_finished = true;
    pass_turn(task, false);
    return NULL;
}

Task *task_create(void (*work)(void *context), void *context)
{
    Task *task = allocate(sizeof *task);
    *task = (Task){.work = work, .context = context, .on_memory_failure = memory_on_failure(NULL)};
    memory_on_failure(task->on_memory_failure);
    pthread_mutex_init(&task->mutex, NULL);
    pthread_cond_init(&task->turn_passed, NULL);

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    task->has_thread = pthread_create(&task->thread, &attributes, run_thread, task) == 0;
    pthread_attr_destroy(&attributes);
    return task;
}

TaskProgress task_run_slice(Task *task)
{
    if (task->progress.is_finished)
        return task->progress;
    if (task->has_thread) {
        task->slice_ends_at = clock_now() + SLICE;
        pass_turn(task, true);
        wait_for_turn(task, false);
    } else { /* the system allows no more threads, so the work is done in one piece */
        task->work(task->context);
        task->progress.is_finished = true;
    }
    return task->progress;
}

void task_destroy(Task *task)
{
    task->should_stop = true;
    task_run_slice(task);
    if (task->has_thread)
        pthread_join(task->thread, NULL);
    pthread_cond_destroy(&task->turn_passed);
    pthread_mutex_destroy(&task->mutex);
    free(task);
}
