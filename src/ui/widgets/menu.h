/* A list to choose from, over whatever was on screen. It sleeps until a key comes. */
#ifndef PROSPECTOR_UI_WIDGETS_MENU_H
#define PROSPECTOR_UI_WIDGETS_MENU_H

#include "ui/app.h"

enum { MENU_CANCELLED = -1 };

typedef struct {
    char key; /* chooses it at once, unless the user has bound that key; 0 for none */
    char text[96];
    Action action; /* or else the keys of this action do */
} MenuItem;

typedef struct {
    const char *title;
    const char *note; /* optional; lines above the items */
    const MenuItem *items;
    int count, chosen;
    const Game *game;                /* optional; whose keys are in force */
    void (*backdrop)(void *context); /* optional; draws on a clear canvas */
    void *context;
    Rect (*room)(const Canvas *canvas); /* optional; what the backdrop leaves free */
} Menu;

/* The index chosen, or MENU_CANCELLED for Esc or when quitting. */
int menu_run(App *app, Menu *menu);
/* Shows a message until a key is pressed. */
void message_run(App *app, const char *title, const char *text);
/* What a key means on any list. The arrows, Enter and Esc work whatever they are bound to. */
Action menu_action(const Keymap *keymap, int code);

#endif
