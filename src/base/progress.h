/* How long work says how far it has got, and learns that it should stop. */
#ifndef PROSPECTOR_BASE_PROGRESS_H
#define PROSPECTOR_BASE_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool (*beat)(void *context, uint64_t done, uint64_t total);
    void *context;
} Pulse;

/* Call many times a second. A total of 0 is unknown. False means stop; a NULL pulse never does. */
static inline bool pulse_beat(const Pulse *pulse, uint64_t done, uint64_t total)
{
    return !pulse || pulse->beat(pulse->context, done, total);
}

#endif
