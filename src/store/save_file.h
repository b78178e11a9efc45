/* A game's recording on its way to the disk. What the disk will not take is kept and offered again,
 * so the file is whole as soon as there is room. */
#ifndef PROSPECTOR_STORE_SAVE_FILE_H
#define PROSPECTOR_STORE_SAVE_FILE_H

#include "base/output_queue.h"
#include "store/player_store.h"
#include "store/saved_games.h"

/* Is asked before a recording begins, and now and then as it grows from `size` bytes. */
typedef bool (*MayRecord)(void *context, uint64_t size, Problem *problem);

/* An arcade's limit on the size of recordings. If it is zeroed, there is no limit. */
typedef struct {
    MayRecord may_record;
    void *context;
} DiskQuota;

typedef struct {
    PlayerStore *store;
    DiskQuota quota;
    Recorder recorder; /* its text is what the file has yet to take */
    Recording file;    /* with no id if the host refused it */
    bool read_only;
    int writes_before_retry; /* of creating the file */
    OutputQueue copy;        /* for --record */
    size_t copied;           /* of the recorder's text */
    uint64_t room;           /* how far the file may grow before a host is asked again */
    bool has_lost_text;      /* of a game that the host refused, and that went on very long */
} SaveFile;

/* A new file for a run that has just begun. copy_fd may be -1. */
void save_begin(SaveFile *save, PlayerStore *store, DiskQuota quota, Run *run, int copy_fd);
/* Runs a saved game in the script, and keeps its file to add to. */
bool save_reopen(SaveFile *save, PlayerStore *store, DiskQuota quota, const SavedGame *listed,
                 Script *script, Problem *problem);
/* False, with the reason, if a host will not have the file grow. */
bool save_has_room(SaveFile *save, Problem *refusal);
/* True if all that can be saved has been. */
bool save_write(SaveFile *save);
/* The whole replay so far, with an `end` even if the run has none yet. False if unreadable. */
bool save_read_back(const SaveFile *save, const Run *run, Text *replay);
Path save_path(const SaveFile *save);
void save_close(SaveFile *save, bool remove_file);

#endif
