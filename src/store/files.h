/* Paths and whole files. Functions that return bool leave the reason for a failure in errno. */
#ifndef PROSPECTOR_STORE_FILES_H
#define PROSPECTOR_STORE_FILES_H

#include "base/text.h"

#include <limits.h>

typedef struct {
    char text[PATH_MAX];
} Path;

/* A path that is too long comes out empty, and so fails wherever it is used. */
Path path_of(const char *format, ...) PRINTF_LIKE(1);

/* Prospector's folder under an XDG base directory, or under its fallback in $HOME. */
Path path_in_xdg(const char *variable, const char *fallback);

Path data_folder(void);

bool make_folders(const char *path);

/* Adds all of a file, from its start. Past the limit it fails with EFBIG. */
bool read_whole(int fd, size_t limit, Text *out);
bool read_file(const char *path, size_t limit, Text *out);

/* Leaves the old contents or the new, whenever it is interrupted. Callers take turns by a lock. */
bool replace_file(const char *path, const Text *contents);

/* Waits for the folder's lock, making the folder if need be. Closing the result unlocks; -1 fails.
 */
int lock_folder(const char *folder);

/* Renames a file that cannot be read to a name that is not in use. */
bool set_aside(const char *path, Path *aside);

typedef struct {
    char **names;
    size_t count;
} Listing;

/* The names in a folder that end with a suffix, without it, in order. A missing folder is empty. */
Listing list_folder(const char *folder, const char *suffix);
void listing_free(Listing *listing);

/* Lower-case letters, digits and '-': all that may go from a stored file into a path. */
bool is_plain_name(const char *name);

#endif
