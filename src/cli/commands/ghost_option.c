/* Reads the replay that --ghost names. */
#include "cli/commands/ghost_option.h"

#include "cli/io/open_file.h"

#include <string.h>

bool ghost_option_read(const Arguments *arguments, GhostChoice *ghost, Problem *problem)
{
    const char *name = option_text(arguments, "ghost");
    if (!name)
        return true;
    /* These two words are not files when a game is played, so they are not files here either. */
    if (strcmp(name, "bot") == 0 || strcmp(name, "best") == 0)
        return problem_set(problem, "--ghost: '%s' can only be raced in play; name a replay file",
                           name);
    if (strcmp(name, "-") == 0 && arguments->operand_count > 0 &&
        strcmp(arguments->operands[0], "-") == 0)
        return problem_set(problem, "--ghost: only one of the two replays can be standard input");
    int fd = open_input(&name, problem);
    return fd >= 0 && ghost_choice_from_file(ghost, fd, name, NULL, problem);
}
