/* Reads a match's password. No option takes the password itself, because other users can read a
 * command line. */
#ifndef PROSPECTOR_CLI_IO_PASSWORD_H
#define PROSPECTOR_CLI_IO_PASSWORD_H

#include "cli/arguments.h"

#define PASSWORD_VARIABLE "PROSPECTOR_PASSWORD"

/* Adds the first line of --password-file, or else of the variable. With neither, it adds nothing.
 */
bool read_password(const Arguments *arguments, Text *password, Problem *problem);

#endif
