/* Reads a replay that may still be growing into a timeline for each of its games. */
#ifndef PROSPECTOR_REPLAY_READER_H
#define PROSPECTOR_REPLAY_READER_H

#include "replay/script.h"
#include "replay/snapshots.h"
#include "replay/timeline.h"

typedef struct {
    int fd;           /* -1 for a replay that came as text */
    bool is_file;     /* so its end may not be the end, and waiting cannot tell when more comes */
    bool closed;      /* nothing more will come */
    off_t guessed_at; /* the file's size when a last line with no newline was taken, or 0 */
    Script *script;
    Timeline *games;
    size_t game_count;
    Snapshots snapshots; /* of one game only, however many there are */
    size_t snapshot_game;
} Feed;

/* Takes the descriptor over. The name must outlast the feed. */
void feed_open(Feed *feed, int fd, const char *name);
void feed_open_text(Feed *feed, const Text *replay, const char *name);
void feed_close(Feed *feed);
/* Reads all that a file has, or what a pipe gives in one read. Returns true if the timelines have
 * been built anew. Problems are the script's. */
bool feed_read(Feed *feed, const ProgressCallback *on_progress);
/* Turns the snapshots to another game, if they are not of this one already. */
Snapshots *feed_snapshots(Feed *feed, size_t game);

#endif
