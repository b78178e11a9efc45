/* Writes the site's files. It never replaces or removes a file that it did not write. A file's
 * name is its path from the top of the site, with at most one folder in it. */
#ifndef PROSPECTOR_ARCADE_SITE_SITE_FOLDER_H
#define PROSPECTOR_ARCADE_SITE_SITE_FOLDER_H
#include "arcade/site/file_list.h"

#include <sys/types.h>

typedef struct {
    const char *path;
    FileList list;
    int lock;
    mode_t earlier_umask;
    bool has_stopped; /* nothing more is written or removed */
    Problem problem;  /* empty unless it has stopped, or has left someone else's file alone */
} SiteFolder;

/* Makes the folder if need be, and waits for any other `publish` there. It stops at once if the
 * front page is someone else's. */
void site_folder_open(SiteFolder *folder, const char *path);
void site_folder_stop(SiteFolder *folder, const Problem *reason);
/* Writes a file, unless it is unchanged. Returns whether the site now has it. */
bool site_folder_put(SiteFolder *folder, const char *name, const Text *contents);
/* Keeps a file that was written earlier. Returns false if there is none. */
bool site_folder_keep(SiteFolder *folder, const char *name);
/* Removes the files that were neither put nor kept. Returns false if anything has failed. */
bool site_folder_close(SiteFolder *folder, Problem *problem);

#endif
