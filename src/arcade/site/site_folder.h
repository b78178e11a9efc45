/* Writes the site's files, and keeps a list of them. Publishing again removes the listed files that
 * are not written again, and never touches any other file. */
#ifndef PROSPECTOR_ARCADE_SITE_SITE_FOLDER_H
#define PROSPECTOR_ARCADE_SITE_SITE_FOLDER_H
#include "store/files.h"

typedef struct {
    const char *path;
    Text written; /* a line for each file */
    bool has_failed;
    Problem problem; /* the first failure */
} SiteFolder;

/* Writes a file, unless it is unchanged. `part` is a subfolder's name or ".", and `name` is a plain
 * name. */
void site_folder_put(SiteFolder *folder, const char *part, const char *name, const char *suffix,
                     const Text *contents);
/* Removes the files left over from the last publishing. Returns false if any write has failed. */
bool site_folder_close(SiteFolder *folder, Problem *problem);

#endif
