/* A callback through which slow work reports its progress, and learns whether it should stop. */
#ifndef PROSPECTOR_BASE_PROGRESS_H
#define PROSPECTOR_BASE_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool (*report)(void *context, uint64_t done, uint64_t total);
    void *context;
} ProgressCallback;

/* Call this many times a second, and stop if it returns false. A total of 0 means that the total is
 * unknown. The callback may be NULL. */
static inline bool progress_report(const ProgressCallback *on_progress, uint64_t done,
                                   uint64_t total)
{
    return !on_progress || on_progress->report(on_progress->context, done, total);
}

#endif
