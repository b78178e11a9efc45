/* A game's own menu: Play, its choices, its help and its high scores. */
#ifndef PROSPECTOR_UI_SCREENS_MENUS_GAME_MENU_H
#define PROSPECTOR_UI_SCREENS_MENUS_GAME_MENU_H

#include "play/ghost_choice.h"
#include "ui/app.h"

Screen *game_menu_open(App *app, const Game *game);
/* Plays a game that leads back to the menu. It takes over the session and the ghost. */
void game_menu_play(Screen *menu, Session *session, GhostChoice ghost);

#endif
