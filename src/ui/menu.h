/* A list to choose from, over whatever was on screen. It sleeps until a key comes. */
#ifndef PROSPECTOR_UI_MENU_H
#define PROSPECTOR_UI_MENU_H

#include "ui/app.h"

enum { MENU_CANCELLED = -1 };

typedef struct {
    char key; /* chooses it at once; 0 for none */
    char text[64];
} MenuItem;

typedef struct {
    const char *title;
    const MenuItem *items;
    int count, chosen;
    const Keymap *keymap;
    void (*backdrop)(void *context); /* optional; draws on a clear canvas */
    void *context;
} Menu;

/* The index chosen, or MENU_CANCELLED for Esc or when quitting. */
int menu_run(App *app, Menu *menu);

/* Shows a message until a key is pressed. */
void message_run(App *app, const char *title, const char *text);

#endif
