/* The prompt for a mine's name, and the rule for what it may be. */
#include "ui/screens/editor/mine_name.h"

#include "replay/meta.h"
#include "ui/dialogs/prompt.h"

#include <string.h>

void mine_name_ask(Screen *owner, const char *title, const char *offer,
                   bool (*accept)(Screen *owner, const char *name, Problem *problem))
{
    prompt_open(owner, (Prompt){title, "What is the mine called?", offer, LONGEST_MINE_NAME,
                                .accept = accept});
}

bool mine_name_check(const char *name, Problem *problem)
{
    if (!*name)
        return problem_set(problem, "a mine needs a name");
    return strlen(name) < TITLE_SIZE || problem_set(problem, "that name is too long");
}
