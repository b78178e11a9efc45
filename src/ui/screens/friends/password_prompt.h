/* Asks for a match's password, to set it or to give it. */
#ifndef PROSPECTOR_UI_SCREENS_FRIENDS_PASSWORD_PROMPT_H
#define PROSPECTOR_UI_SCREENS_FRIENDS_PASSWORD_PROMPT_H

#include "ui/screen.h"

/* The two handlers are those of a Prompt. */
void password_prompt_open(Screen *owner, const char *question,
                          bool (*accept)(Screen *owner, const char *password, Problem *problem),
                          void (*cancel)(Screen *owner));

/* The prompt counts characters, but the protocol's limit is in bytes. */
bool password_fits(const char *password, Problem *problem);

#endif
