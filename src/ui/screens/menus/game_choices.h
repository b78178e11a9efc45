/* The rows of a game's menu that choose what is played. A choice lasts until the program ends. */
#ifndef PROSPECTOR_UI_SCREENS_MENUS_GAME_CHOICES_H
#define PROSPECTOR_UI_SCREENS_MENUS_GAME_CHOICES_H

#include "ui/app.h"

/* Adds a row for each choice that `screen->game` has. */
void game_choices_add(const Screen *screen, List *list);

/* If the player has not chosen an opponent, chooses the weakest bot that they have not beaten. */
void suggest_opponent(App *app, const Game *game);

#endif
