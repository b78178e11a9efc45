/* A small stored file with a version line, rows, and `end`. Any number of processes may share it.
 *
 * It is only ever replaced whole, under its folder's lock. A damaged one is set aside, and one from
 * a newer release is left alone. */
#ifndef PROSPECTOR_STORE_VERSIONED_FILE_H
#define PROSPECTOR_STORE_VERSIONED_FILE_H

#include "base/problem.h"
#include "store/files.h"

typedef struct {
    const char *magic;
    const char *what; /* for messages, as in "scores" */
    uint64_t version;
    size_t size_limit;
    void (*clear)(void *data, bool file_follows);
    bool (*take_row)(void *data, char *row);
    void (*write_rows)(const void *data, Text *out);
} VersionedFormat;

typedef struct {
    const VersionedFormat *format;
    const char *folder;
    Path path;
    void *data;
    int lock;
} VersionedFile;

/* The data is usable whatever happens. False means that there is something to tell the player. */
bool versioned_file_load(VersionedFile *ledger, Problem *warning);
/* Locks and loads. False if it must not be written; versioned_file_unlock follows in any case. The
 * warning is empty unless there is something to tell. */
bool versioned_file_lock(VersionedFile *ledger, Problem *warning);
bool versioned_file_write(const VersionedFile *ledger, Problem *warning);
/* Writes a file that a row is about to name. */
bool versioned_file_write_beside(const VersionedFile *ledger, const char *path,
                                 const Text *contents, Problem *warning);
void versioned_file_unlock(VersionedFile *ledger);

#endif
