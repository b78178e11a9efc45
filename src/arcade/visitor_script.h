/* Runs a replay that a visitor sends on standard input, within the arcade's limits. */
#ifndef PROSPECTOR_ARCADE_VISITOR_SCRIPT_H
#define PROSPECTOR_ARCADE_VISITOR_SCRIPT_H

#include "arcade/config.h"
#include "replay/script.h"

typedef enum { ENDING_SUMMARY, ENDING_JSON, ENDING_QUIET } Ending;

Status arcade_run_script(const Arcade *arcade, Ending ending);

#endif
