/* Writes and reads whole files for the screens' tests. */
#ifndef PROSPECTOR_TESTS_SCREENS_STORED_FILES_H
#define PROSPECTOR_TESTS_SCREENS_STORED_FILES_H

#include "store/files/path.h"

/* It makes the file's folder if need be. */
void write_file(Path path, const char *contents);
/* Copies a file from tests/formats. */
void copy_sample(const char *name, Path to);
/* The text lasts until the next call. It is empty if there is no such file. */
const char *file_text(Path path);
bool file_has(Path path, const char *words);

/* Returns the path of a file in the player's folder of records. */
Path in_records(const char *name);

#endif
