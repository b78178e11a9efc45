/* Prints a command's results and its refusals. */
#ifndef PROSPECTOR_CLI_IO_PRINT_H
#define PROSPECTOR_CLI_IO_PRINT_H

#include "replay/script.h"

/* Prints the problem on standard error, and returns STATUS_REFUSED. */
Status refuse(const Problem *problem);
/* Writes the text to standard output's buffer, and empties the text. */
void print_text(Text *text);

#endif
