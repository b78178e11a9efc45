/* Refuses a command line on which an output is also an input. Files are compared by identity, so
 * hard links, symbolic links and redirections are noticed. Devices and pipes are never refused. */
#ifndef PROSPECTOR_CLI_IO_OVERWRITE_CHECK_H
#define PROSPECTOR_CLI_IO_OVERWRITE_CHECK_H

#include "cli/arguments.h"

/* Checks --record, --output and standard output. It is called before every command. */
bool check_outputs(const Arguments *arguments, Problem *problem);
/* Checks a file whose name the command makes up. `option` is the option that chose its folder. */
bool check_output_path(const Arguments *arguments, const char *option, const char *path,
                       Problem *problem);

#endif
