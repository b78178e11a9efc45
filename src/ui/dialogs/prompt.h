/* A card that asks for one line of text. */
#ifndef PROSPECTOR_UI_DIALOGS_PROMPT_H
#define PROSPECTOR_UI_DIALOGS_PROMPT_H

#include "ui/screen.h"

typedef struct {
    const char *title, *question;
    const char *offer; /* optional: an answer that Enter keeps and typing replaces */
    int limit;         /* in characters */
    bool is_secret;    /* it is shown as stars, and spaces at its ends are kept */

    /* Receives the answer, and may open or close screens. If it returns false, the card stays with
     * the text as it was typed, and shows the problem. */
    bool (*accept)(Screen *owner, const char *answer, Problem *problem);
    void (*cancel)(Screen *owner); /* optional: the player has gone back */
} Prompt;

/* The strings are copied. */
void prompt_open(Screen *owner, Prompt prompt);

#endif
