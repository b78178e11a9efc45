/* Writes a game's recording to its file as the game is played. Text that cannot be written is kept
 * and tried again, so the file is whole as soon as the disk has room. */
#ifndef PROSPECTOR_STORE_SAVE_FILE_H
#define PROSPECTOR_STORE_SAVE_FILE_H

#include "base/output_queue.h"
#include "store/player_store.h"
#include "store/saves/saved_games.h"

/* Says whether a recording of `size` bytes may grow. It is called before the recording begins, and
 * now and then as it grows. */
typedef bool (*QuotaCheck)(void *context, uint64_t size, Problem *problem);

/* An arcade's limit on the size of recordings. If it is zeroed, there is no limit. */
typedef struct {
    QuotaCheck recording_may_grow;
    void *context;
} DiskQuota;

typedef struct {
    PlayerStore *store;
    DiskQuota quota;
    Recorder recorder;       /* its text is what has not been written yet */
    Recording file;          /* its id is empty if the quota refused the game */
    bool read_only;          /* the reopened file cannot be added to */
    int writes_before_retry; /* writes to skip before trying to create the file again */
    OutputQueue copy;        /* the file named by --record */
    size_t copied;           /* how much of the recorder's text has gone to `copy` */
    uint64_t room;           /* bytes that may be added before the quota is asked again */
    bool has_lost_text;      /* the quota refused the game, and it outgrew its buffer */
} SaveFile;

/* Starts a new file for a run that has just begun. `copy_fd` gets a copy, and may be -1. */
void save_begin(SaveFile *save, PlayerStore *store, DiskQuota quota, Run *run, int copy_fd);
/* Runs a saved game in the script, and keeps its file to add to. */
bool save_reopen(SaveFile *save, PlayerStore *store, DiskQuota quota, const SavedGame *listed,
                 Script *script, Problem *problem);
/* Returns false, with the reason, if the quota does not let the file grow. */
bool save_has_room(SaveFile *save, Problem *refusal);
/* Writes what has been recorded. Returns true if nothing is left to write. */
bool save_write(SaveFile *save);
/* Gives the whole replay so far, with an `end` even if the run has none yet. Returns false if it
 * cannot be read. */
bool save_read_back(const SaveFile *save, const Run *run, Text *replay);
/* The file need not exist yet. */
Path save_path(const SaveFile *save);
/* Closes the file and its copy. Text that save_write has not written is lost. */
void save_close(SaveFile *save, bool remove_file);

#endif
