/* A small stored file with a version line, rows, and `end`. Any number of processes may share it.
 *
 * It is only ever replaced whole, under its folder's lock. A damaged one is set aside, and one from
 * a newer release is left alone. */
#ifndef PROSPECTOR_STORE_VERSIONED_FILE_H
#define PROSPECTOR_STORE_VERSIONED_FILE_H

#include "base/problem.h"
#include "store/files/files.h"

typedef struct {
    const char *magic; /* The first word of the file. */
    const char *what;  /* What messages call the contents, such as "scores". */
    uint64_t version;  /* The one that is written. Every earlier one is read too. */
    size_t size_limit; /* A larger file is neither read nor written. */
    /* Empties the data. If no file follows, it may fill in defaults. */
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

/* Reads the file. The data is usable whatever happens; false means that there is a warning for the
 * player. */
bool versioned_file_load(VersionedFile *file, Problem *warning);
/* Locks and reads the file, and returns false if it must not be written. Call versioned_file_unlock
 * in either case. The warning is empty unless there is something to tell the player. */
bool versioned_file_lock(VersionedFile *file, Problem *warning);
bool versioned_file_write(const VersionedFile *file, Problem *warning);
/* Writes another file, such as a replay, that a row is about to name. */
bool versioned_file_write_beside(const VersionedFile *file, const char *path, const Text *contents,
                                 Problem *warning);
void versioned_file_unlock(VersionedFile *file);

#endif
