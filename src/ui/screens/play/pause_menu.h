/* The menu that Esc opens in any game. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_PAUSE_MENU_H
#define PROSPECTOR_UI_SCREENS_PLAY_PAUSE_MENU_H

#include "ui/app.h"

/* A row that leaves or ends the game. It is left out if it has no `run`. */
typedef struct {
    const char *label, *help;
    void (*run)(Screen *owner); /* the menu has closed by then */
    const char *warning;        /* optional: what would be lost; the menu then asks first */
} PauseChoice;

/* All of its strings must outlast the menu. */
typedef struct {
    const char *title;  /* or NULL for "Paused" */
    const char *reason; /* optional: a sentence, such as why the game has paused itself */
    int humans;         /* the players at this keyboard, for the help */
    /* Optional. It is asked before the menu closes, and returns false to keep it open. */
    bool (*resume)(Screen *owner);
    PauseChoice retry, give_up, way_back;
    const char *quit_help; /* what becomes of the game if the player quits */
} PauseMenu;

/* `owner->game` must be set. Resume, Help, Settings and Quit are always there. */
void pause_menu_open(Screen *owner, PauseMenu menu);

#endif
