/* Small files that say how things stand just now. They are not worth a sync to the disk. */
#ifndef ARCADE_NOTES_H
#define ARCADE_NOTES_H
#include "store/files.h"

/* The first line of a file, without its newline. If there is none it is empty, and this is false.
 */
bool note_read(const char *path, char *line, size_t size);
bool note_write(const char *path, const char *text);

/* Opens, locks and empties a file that nobody else holds, or returns -1. The lock goes with its
 * process, however that ends; recording_is_live tells others whether it is held. */
int note_hold(const char *path);
/* Replaces the first line of a held file. */
void note_change(int fd, const char *format, ...) PRINTF_LIKE(2);

#endif
