/* Saves a replay as a GIF, in a file whose name the player need not choose. */
#ifndef PROSPECTOR_UI_SCREENS_RECORDS_GIF_FILE_H
#define PROSPECTOR_UI_SCREENS_RECORDS_GIF_FILE_H

#include "store/files/files.h"

/* Writes a new file in the current folder or, if that cannot be written, in the data folder, and
 * sets *gif to its full path. It never overwrites a file. It is meant to run as a task; if it
 * fails or is stopped, it leaves no file. */
bool gif_file_save(const char *replay_path, bool is_calm, Path *gif, Problem *problem);

#endif
