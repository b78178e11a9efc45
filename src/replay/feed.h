/* Reads a replay that may still be growing into a timeline for each of its games. */
#ifndef PROSPECTOR_REPLAY_FEED_H
#define PROSPECTOR_REPLAY_FEED_H

#include "replay/script.h"
#include "replay/timeline.h"

typedef struct {
    int fd;
    bool is_file;     /* so its end may not be the end, and poll() cannot tell when more has come */
    bool closed;      /* nothing more will come */
    off_t guessed_at; /* the file's size when a last line with no newline was taken, or 0 */
    Script *script;
    Timeline *games;
    size_t game_count;
} Feed;

/* Takes the descriptor over. The name must outlast the feed. */
void feed_open(Feed *feed, int fd, const char *name);
void feed_close(Feed *feed);

/* Reads all that a file has, or what a pipe gives in one read. Returns true if the timelines have
 * been built anew. Problems are the script's. */
bool feed_read(Feed *feed);

#endif
