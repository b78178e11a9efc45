/* The list of the files that `publish` has written in a folder, which is kept there. It holds a
 * hash of each, so a file that someone has since changed or replaced no longer counts as ours. */
#ifndef PROSPECTOR_ARCADE_SITE_FILE_LIST_H
#define PROSPECTOR_ARCADE_SITE_FILE_LIST_H
#include "store/files/files.h"

enum { LISTED_NAME_SIZE = 128 };

typedef struct {
    char name[LISTED_NAME_SIZE]; /* from the top of the site, such as "players/ada.html" */
    uint64_t hash;
    bool is_wanted; /* it is a part of the site that is being written */
} ListedFile;

typedef struct {
    const char *folder;
    ListedFile **files;
    size_t count;
    void *by_name; /* a tree for tsearch */
    int fd;        /* for adding lines; -1 until it is needed */
} FileList;

uint64_t hash_of_contents(const Text *contents);

/* Finds the listed files that are still as they were written. Free the list even if this fails. */
bool file_list_read(FileList *list, const char *folder, Problem *problem);
/* Returns NULL if the file is not ours. */
ListedFile *file_list_find(const FileList *list, const char *name);

/* Adds a line to the stored list. Call it before writing a file, so that the file is known to be
 * ours however soon the program is stopped. */
bool file_list_announce(FileList *list, const char *name, uint64_t hash, Problem *problem);
/* Notes that the file now has these contents. */
ListedFile *file_list_set(FileList *list, const char *name, uint64_t hash);
/* Replaces the stored list with one line for each wanted file. */
bool file_list_save(const FileList *list, Problem *problem);
void file_list_free(FileList *list);

#endif
