/* Files of `KEY VALUE` statements, which forgive the same typing as replays do. */
#ifndef PROSPECTOR_STORE_CONFIG_H
#define PROSPECTOR_STORE_CONFIG_H

#include "base/problem.h"

typedef bool ConfigTaker(void *context, const char *key, char *value, Problem *problem);

/* Passes on each statement. A missing file is an empty one unless it is required. */
bool config_read(const char *path, bool required, ConfigTaker *take, void *context,
                 Problem *problem);

#endif
