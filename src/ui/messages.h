/* Short messages for the player that belong to no one screen. */
#ifndef PROSPECTOR_UI_MESSAGES_H
#define PROSPECTOR_UI_MESSAGES_H

#include "base/clock.h"
#include "base/problem.h"
#include "gfx/canvas.h"

typedef struct App App;

typedef struct {
    Problem notice;
    Nanos notice_until; /* 0 if no notice is showing */
    Text to_copy;       /* for the loop to put on the clipboard, and then empty */
    Text parting;       /* lines to print once the terminal is restored */
} Messages;

/* Shows a sentence over the screen for a few seconds. */
void app_notice(App *app, const char *text);
/* Keeps a line to print on standard error when the program ends. A repeat is dropped. */
void app_say_later(App *app, const char *text);
/* Shows a notice and prints it at the end, but only the first time that this warning is given. */
void app_warn(App *app, const Problem *warning);
/* Asks the terminal to put text on the clipboard. Not all can, so it is printed at the end too. */
void app_copy(App *app, const char *text);

void messages_draw_notice(const Messages *messages, Canvas *canvas);
/* Prints and frees the lines that were kept for the end. */
void messages_print_parting(Messages *messages);

#endif
