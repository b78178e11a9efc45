/* Replaces a file's contents, and changes nothing else about it. The new contents go to a temporary
 * file, so a failure or a signal leaves the old file as it was and nothing beside it.
 *
 * The file keeps its mode, owner, group, extended attributes and hard links. Symbolic links are
 * followed, even to a file that does not exist yet. A process makes one replacement at a time.
 * Functions that return false leave the reason in errno. */
#ifndef PROSPECTOR_STORE_REPLACEMENT_H
#define PROSPECTOR_STORE_REPLACEMENT_H

#include "store/files/path.h"

typedef struct {
    int fd;      /* The caller writes the new contents here. */
    Path target; /* The file to replace, with symbolic links followed. */
} Replacement;

/* Says whether the path is a regular file that may be written, or a new name, in a folder that may
 * be written. A file with no write permission at all is refused even for root. */
bool can_replace_file(const char *path);

/* After a successful start, the caller must either commit or cancel. */
bool replacement_start(Replacement *replacement, const char *path);
bool replacement_commit(Replacement *replacement);
/* Leaves errno as it was. */
void replacement_cancel(Replacement *replacement);

#endif
