/* A card that tells the player something, or asks before something is thrown away. */
#ifndef PROSPECTOR_UI_DIALOGS_DIALOG_H
#define PROSPECTOR_UI_DIALOGS_DIALOG_H

#include "ui/screen.h"

/* Shows a message until the player closes it. It may be a Problem's text. */
void dialog_tell(App *app, const char *title, const char *message);

typedef struct {
    const char *title, *text;
    const char *safe_answer;  /* such as "Keep playing"; it is selected, and Esc chooses it too */
    const char *risky_answer; /* such as "Give up" */
    void (*on_risky_answer)(Screen *owner);
} Question;

/* The two answers must be constant strings. The rest is copied. */
void dialog_ask(Screen *owner, Question question);

#endif
