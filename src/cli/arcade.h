/* The parts of prospector arcade. */
#ifndef PROSPECTOR_CLI_ARCADE_H
#define PROSPECTOR_CLI_ARCADE_H

#include "cli/commands.h"
#include "store/visitors.h"

/* arcade_script.c: a visitor's replay on standard input, under the host's limits. */
typedef enum { ENDING_SUMMARY, ENDING_JSON, ENDING_QUIET } Ending;
Status arcade_run_script(const Arcade *arcade, Ending ending);

/* arcade_owner.c */
Status arcade_do_for_owner(const Arcade *arcade, char **words, int count);

#endif
