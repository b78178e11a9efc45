/* Text on its way to a file, pipe or terminal that may be full or unread. Sending never waits, and
 * what is not taken is kept for the next try, so that the output has no holes. */
#ifndef PROSPECTOR_BASE_OUTPUT_QUEUE_H
#define PROSPECTOR_BASE_OUTPUT_QUEUE_H

#include "base/clock.h"
#include "base/text.h"

typedef struct {
    int fd; /* With -1, the queue discards everything. */
    Text backlog;
    int error;    /* The errno of the last write, or 0. */
    bool is_held; /* Nothing is written yet, so that the file keeps its old contents. */
} OutputQueue;

/* If the descriptor is a file with contents, drops the backlog and holds back what follows. */
void output_queue_hold(OutputQueue *queue);
/* Empties a file that is being held, and lets writing begin. Otherwise it does nothing. */
void output_queue_release(OutputQueue *queue);
/* Returns false if a write has failed. */
bool output_queue_send(OutputQueue *queue, const char *bytes, size_t length);
/* Waits for a reader until the deadline. False, with errno set, if anything is left. */
bool output_queue_flush(OutputQueue *queue, Nanos deadline);
/* Flushes for up to half a second, and forgets the rest. The descriptor stays open. */
bool output_queue_finish(OutputQueue *queue);

#endif
