/* The text files of data/, which are built into the program. data/Makefile.inc lists them. */
#ifndef PROSPECTOR_BASE_DATA_FILES_H
#define PROSPECTOR_BASE_DATA_FILES_H

typedef struct {
    const char *name; /* from the top of the source tree, such as "data/campaign/dry-well.mine" */
    const char *text;
} DataFile;

/* Ends with a zeroed row. */
extern const DataFile data_files[];

/* Returns a file's text. A name that was not built in is a bug, and ends the program. */
const char *data_file_text(const char *name);

#endif
