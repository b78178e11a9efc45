/* The prompt for a password, and the check of its length. */
#include "ui/screens/friends/password_prompt.h"

#include "net/protocol.h"
#include "ui/dialogs/prompt.h"

#include <string.h>

void password_prompt_open(Screen *owner, const char *question,
                          bool (*accept)(Screen *owner, const char *password, Problem *problem),
                          void (*cancel)(Screen *owner))
{
    prompt_open(owner, (Prompt){"Password", question, .limit = PASSWORD_LIMIT, .is_secret = true,
                                .accept = accept, .cancel = cancel});
}

bool password_fits(const char *password, Problem *problem)
{
    return strlen(password) <= PASSWORD_LIMIT ||
           problem_set(problem, "a password may have at most %d bytes", PASSWORD_LIMIT);
}
