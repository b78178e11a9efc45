/* Opens the files that a command line names. Each function returns a file descriptor, or -1 with a
 * problem. */
#ifndef PROSPECTOR_CLI_IO_OPEN_FILE_H
#define PROSPECTOR_CLI_IO_OPEN_FILE_H

#include "base/problem.h"

/* Opens a file for reading. "-" means standard input, and *name is then changed to "<stdin>". */
int open_input(const char **name, Problem *problem);
/* The file is not emptied here, because it must stay whole until there is a frame to write.
 * "-" means standard output, and all that would have gone there then goes to standard error. */
int open_record_file(const char *path, Problem *problem);

#endif
