/* Paths and whole files. Functions that return bool leave the reason for a failure in errno. */
#ifndef PROSPECTOR_STORE_FILES_H
#define PROSPECTOR_STORE_FILES_H

#include "base/problem.h"

#include <limits.h>

typedef struct {
    char text[PATH_MAX];
} Path;

/* A path that is too long comes out as a name that fails wherever it is used, as does any path made
 * from it. */
Path path_of(const char *format, ...) PRINTF_LIKE(1);

Path folder_of(const char *path);
/* Follows symbolic links to a name that is not one. No file need have that name yet. */
bool follow_links(const char *path, Path *target);

/* Prospector's folders under the XDG base directories. */
Path data_folder(void);
Path config_folder(void);
/* False if the environment names folders with no room left for files' names. */
bool folders_are_usable(Problem *problem);

bool make_folders(const char *path);
/* Removes a folder with all that is in it. */
void remove_tree(const char *path);
/* Returns `result`. */
bool close_keeping_errno(int fd, bool result);

/* Adds all of a file, from its start. Past the limit it fails with EFBIG. */
bool read_whole(int fd, size_t limit, Text *out);
bool read_file(const char *path, size_t limit, Text *out);

/* Replaces or creates a file in the way that store/replacement.h describes. */
bool replace_file(const char *path, const Text *contents);

/* Locks an open file. It tries for a tenth of a second, as others may hold the lock briefly. */
bool try_lock(int fd);
/* Waits for the folder's lock, making the folder if need be. Closing the result unlocks. A signal
 * ends the wait, with -1. */
int lock_folder(const char *folder);

/* Finds the first of PATH.WORD-1, PATH.WORD-2 and so on that does not exist. */
bool find_unused_name(const char *path, const char *word, Path *unused);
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
