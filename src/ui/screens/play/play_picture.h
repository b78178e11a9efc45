/* Draws the play screen: the game, with the ready card before it starts. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_PLAY_PICTURE_H
#define PROSPECTOR_UI_SCREENS_PLAY_PLAY_PICTURE_H

#include "ui/screen.h"

void play_picture_draw(Screen *screen, Canvas *canvas);

#endif
