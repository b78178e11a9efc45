/* A file's path, which can be returned and passed by value. */
#ifndef PROSPECTOR_STORE_PATH_H
#define PROSPECTOR_STORE_PATH_H

#include "base/text.h"

#include <limits.h>

typedef struct {
    char text[PATH_MAX];
} Path;

/* A path that is too long comes out as a name that fails wherever it is used, as does any path made
 * from it. */
Path path_of(const char *format, ...) PRINTF_LIKE(1);

Path folder_of(const char *path);
/* Follows symbolic links to a name that is not one. No file need have that name yet. A false return
 * leaves the reason in errno. */
bool follow_links(const char *path, Path *target);

#endif
