/* Files of `KEY VALUE` statements, which forgive the same typing as replays do. */
#ifndef PROSPECTOR_STORE_CONFIG_H
#define PROSPECTOR_STORE_CONFIG_H

#include "base/problem.h"

enum { CONFIG_SIZE_LIMIT = 1024 * 1024 };

typedef bool ConfigTaker(void *context, const char *key, char *value, Problem *problem);

/* Passes on each statement. A missing file is an empty one unless it is required. */
bool config_read(const char *path, bool required, ConfigTaker *take, void *context,
                 Problem *problem);

typedef struct {
    bool (*is_old)(const void *context, const char *key, const char *value);
    const void *context;
    const char *statement; /* the new one; may be empty */
    bool in_place;         /* it stands where the first old one did, instead of last */
} ConfigChange;

/* Takes the old statements out and puts the new one in. All other lines keep their bytes. */
bool config_replace(const char *path, ConfigChange change, Problem *problem);

#endif
