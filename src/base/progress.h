/* How long work says how far it has got, and learns that it should stop. */
#ifndef PROSPECTOR_BASE_PROGRESS_H
#define PROSPECTOR_BASE_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool (*beat)(void *context, uint64_t done, uint64_t total);
    void *context;
} ProgressCallback;

/* Call many times a second. A total of 0 is unknown. False means stop; a NULL pulse never does. */
static inline bool progress_report(const ProgressCallback *on_progress, uint64_t done,
                                   uint64_t total)
{
    return !on_progress || on_progress->beat(on_progress->context, done, total);
}

#endif
