/* Reads a replay, which may still be growing, and makes a timeline for each of its games. */
#ifndef PROSPECTOR_REPLAY_READER_H
#define PROSPECTOR_REPLAY_READER_H

#include "replay/script.h"
#include "replay/snapshots.h"
#include "replay/timeline.h"

typedef struct {
    int fd;           /* -1 for a replay that came as text */
    bool is_file;     /* a file may grow, and poll() cannot tell when it does */
    bool closed;      /* nothing more will come */
    off_t read_up_to; /* the file's size when it was last read, or -1 if it must be read again */
    off_t size_when_guessed; /* the file's size when a last line with no newline was taken, or 0 */
    Script *script;
    Timeline *games;
    size_t game_count;
    Snapshots snapshots; /* of one game only, however many there are */
    size_t snapshot_game;
} ReplayReader;

/* Takes the descriptor over. The name must outlast the reader. */
void replay_reader_open(ReplayReader *reader, int fd, const char *name);
void replay_reader_open_text(ReplayReader *reader, const Text *replay, const char *name);
void replay_reader_close(ReplayReader *reader);
/* Says whether replay_reader_read has something to do, and would not block. */
bool replay_reader_has_more(const ReplayReader *reader);
/* Reads all that a file has, or what a pipe gives in one read. Returns true if the timelines have
 * been built anew. Any problem is left in the script. */
bool replay_reader_read(ReplayReader *reader, const ProgressCallback *on_progress);
/* Returns that game's snapshots. Those of any other game are discarded. */
Snapshots *replay_reader_snapshots(ReplayReader *reader, size_t game);

#endif
