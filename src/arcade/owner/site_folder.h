/* The folder that a site is written to. It lists what it was given, so that what a later writing
 * leaves out can be removed and nothing else in it ever is. */
#ifndef ARCADE_OWNER_SITE_FOLDER_H
#define ARCADE_OWNER_SITE_FOLDER_H
#include "store/files.h"

typedef struct {
    const char *path;
    Text written; /* a line for each file */
    bool has_failed;
    Problem problem; /* the first */
} SiteFolder;

/* `part` is a subfolder's name or ".", and `name` a plain name. A file that is the same is let be.
 */
void site_folder_put(SiteFolder *folder, const char *part, const char *name, const char *suffix,
                     const Text *contents);
/* Removes what is left from the last time. False if anything has failed. */
bool site_folder_close(SiteFolder *folder, Problem *problem);

#endif
