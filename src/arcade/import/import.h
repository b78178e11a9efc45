/* Imports the files of releases 1.0 and 2.0 into the database, and leaves them as they are.
 *
 * Visitors who came in before an upgrade go on writing those files, so the import is repeated
 * whenever they change. It only adds what the database lacks, so repeating it does no harm. */
#ifndef PROSPECTOR_ARCADE_IMPORT_IMPORT_H
#define PROSPECTOR_ARCADE_IMPORT_IMPORT_H
#include "arcade/config.h"

/* Where a damaged file is reported. */
typedef enum { IMPORT_AND_LOG, IMPORT_AND_PRINT } ImportMode;

/* Whether an older release has stored anything since the last import. It takes the same time in an
 * arcade of any size. */
bool import_is_due(const Arcade *arcade);
/* Call this in a transaction. */
void import_older_files(const Arcade *arcade, ImportMode mode, bool is_first);
/* Appends a line for each file that could not be imported whole. */
void import_list_damage(const Arcade *arcade, Text *out);

#endif
