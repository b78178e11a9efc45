/* Handles folders and whole files. Functions that return false leave the reason in errno. */
#ifndef PROSPECTOR_STORE_FILES_H
#define PROSPECTOR_STORE_FILES_H

#include "base/problem.h"
#include "store/files/path.h"

/* These return Prospector's folders under the XDG base directories. */
Path data_folder(void);
Path config_folder(void);
/* Returns false if those folders' paths are so long that file names would not fit after them. */
bool folders_are_usable(Problem *problem);

/* The most descriptors that nftw may use. */
enum { OPEN_FOLDERS = 8 };

bool make_folders(const char *path);
/* Removes a folder with all that is in it. */
void remove_tree(const char *path);
/* Closes the descriptor without changing errno, and returns `result`. */
bool close_keeping_errno(int fd, bool result);

/* These add all of a file to `out`. They fail with EFBIG if it is longer than the limit. */
bool read_whole(int fd, size_t limit, Text *out);
bool read_file(const char *path, size_t limit, Text *out);

/* Replaces or creates a file in the way that store/files/replacement.h describes. */
bool replace_file(const char *path, const Text *contents);

/* Locks an open file. It tries for a tenth of a second, as others may hold the lock briefly. */
bool try_lock(int fd);
/* Makes the folder if need be, and waits for its lock. Returns a descriptor for unlock_folder, or
 * -1 after a failure or a signal. */
int lock_folder(const char *folder);
/* It does nothing with -1. */
void unlock_folder(int lock);

/* Finds the first of PATH.WORD-1, PATH.WORD-2 and so on that does not exist. */
bool find_unused_name(const char *path, const char *word, Path *unused);
/* Renames a file that cannot be read to a name that is not in use. */
bool set_aside(const char *path, Path *aside);

typedef struct {
    char **names;
    size_t count;
} Listing;

/* Lists, in order and without the suffix, the plain names in a folder that end with the suffix. A
 * missing folder gives an empty list. */
Listing list_folder(const char *folder, const char *suffix);
void listing_free(Listing *listing);

/* Says whether a name has only lower-case letters, digits and '-'. Only such a name may go from a
 * stored file into a path. */
bool is_plain_name(const char *name);

#endif
