/* The options with which `prospector export` chooses a clip. */
#ifndef PROSPECTOR_CLI_COMMANDS_CLIP_OPTIONS_H
#define PROSPECTOR_CLI_COMMANDS_CLIP_OPTIONS_H

#include "cli/arguments.h"
#include "export/clip.h"

bool clip_from_options(Clip *clip, const Arguments *arguments, Problem *problem);

#endif
