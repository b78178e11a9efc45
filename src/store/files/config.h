/* Reads and edits files of `KEY VALUE` statements, such as the settings. They may be typed as
 * freely as replays. */
#ifndef PROSPECTOR_STORE_CONFIG_H
#define PROSPECTOR_STORE_CONFIG_H

#include "base/problem.h"

enum { CONFIG_SIZE_LIMIT = 1024 * 1024 };

typedef bool ConfigTaker(void *context, const char *key, char *value, Problem *problem);

/* Calls `take` for each statement. A missing file counts as empty unless it is required. */
bool config_read(const char *path, bool required, ConfigTaker *take, void *context,
                 Problem *problem);

typedef struct {
    bool (*is_old)(const void *context, const char *key, const char *value);
    const void *context;
    const char *statement; /* The new statement, which may be empty. */
    bool in_place;         /* Put it where the first old one stood, and not at the end. */
} ConfigChange;

/* Takes out the statements that is_old picks, and puts the new one in. All other lines keep their
 * bytes. It fails if the file would pass its size limit. */
bool config_replace(const char *path, ConfigChange change, Problem *problem);
/* Makes the same change to the bytes of a file, and adds the result to `out`. If
 * `goes_before` is not NULL, the new statement comes no later than the first line that it picks. */
bool config_change_text(const Text *old, ConfigChange change, bool (*goes_before)(const char *line),
                        Text *out, Problem *problem);

#endif
