/* The settings file: reading it into preferences, and changing one setting in it. */
#ifndef PROSPECTOR_PREFS_SETTINGS_FILE_H
#define PROSPECTOR_PREFS_SETTINGS_FILE_H

#include "prefs/preferences.h"
#include "store/files.h"

/* The user's own. */
Path settings_file_path(void);
/* A missing file is an empty one. */
bool settings_file_read(const char *path, Preferences *preferences, Problem *problem);
/* These leave comments and all other statements as they are. */
bool settings_file_save(const char *path, const Preferences *preferences, PreferenceId which,
                        Problem *problem);
/* A code of 0 only takes away the keys that were bound to the action. */
bool settings_file_bind(const char *path, Action action, bool second, int code, Problem *problem);

#endif
