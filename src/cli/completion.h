/* `prospector --complete WORD...`, which a shell calls when Tab is pressed. */
#ifndef PROSPECTOR_CLI_COMPLETION_H
#define PROSPECTOR_CLI_COMPLETION_H

/* The words are those typed after the program's name; the last is unfinished, and may be empty.
 * Prints each way to finish it on a line. Where a file's name is wanted, it prints nothing. */
void print_completions(int count, char *const *words);

#endif
