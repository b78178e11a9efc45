/* The help for a game: its aim, its keys, and the things that are in it. */
#ifndef PROSPECTOR_UI_SCREENS_MENUS_GAME_HELP_H
#define PROSPECTOR_UI_SCREENS_MENUS_GAME_HELP_H

#include "ui/app.h"

/* `humans` is the number of players at this keyboard. */
void game_help_open(App *app, const Game *game, int humans);

#endif
