/* A visitor's replay on standard input, under the host's limits. */
#ifndef PROSPECTOR_ARCADE_VISITOR_SCRIPT_H
#define PROSPECTOR_ARCADE_VISITOR_SCRIPT_H

#include "arcade/host.h"
#include "replay/script.h"

typedef enum { ENDING_SUMMARY, ENDING_JSON, ENDING_QUIET } Ending;

Status arcade_run_script(const Arcade *arcade, Ending ending);

#endif
