/* One-line status files, such as a visitor's slot or a runner's progress. They are not synced to
 * the disk. */
#ifndef PROSPECTOR_ARCADE_DB_STATUS_FILE_H
#define PROSPECTOR_ARCADE_DB_STATUS_FILE_H
#include "store/files/files.h"

/* Reads the first line, without its newline. Returns false, with `line` empty, if there is none. */
bool status_file_read(const char *path, char *line, size_t size);
bool status_file_write(const char *path, const char *text);

/* Opens, locks and empties a file, or returns -1 if another process has locked it. The lock ends
 * with its process, however that ends. Others test it with recording_is_live. */
int status_file_lock(const char *path);
/* Replaces the first line of a file that status_file_lock has opened. */
void status_file_update(int fd, const char *format, ...) PRINTF_LIKE(2);

#endif
