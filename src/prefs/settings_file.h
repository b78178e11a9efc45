/* The settings file: reading it into preferences, and changing one setting in it. */
#ifndef PROSPECTOR_PREFS_SETTINGS_FILE_H
#define PROSPECTOR_PREFS_SETTINGS_FILE_H

#include "prefs/preferences.h"
#include "store/files/files.h"

/* Returns the path of the user's settings file. */
Path settings_file_path(void);
/* Applies the file's statements to the preferences. A missing file counts as an empty one. */
bool settings_file_read(const char *path, Preferences *preferences, Problem *problem);
/* Writes one preference to the file. Comments and all other statements stay as they are. */
bool settings_file_save(const char *path, const Preferences *preferences, PreferenceId which,
                        Problem *problem);
/* Replaces the file's keys for an action with this one. A code of 0 only removes them. */
bool settings_file_bind(const char *path, Action action, bool second, int code, Problem *problem);

#endif
