/* A part of a game's picture, which shows what the display settings do. */
#ifndef PROSPECTOR_UI_SCREENS_SETTINGS_SAMPLE_H
#define PROSPECTOR_UI_SCREENS_SETTINGS_SAMPLE_H

#include "present/demo.h"

/* End it with demo_stop. */
void sample_start(Demo *sample, const Game *game);
/* Draws nothing in an area that has no rows. */
void sample_draw(Demo *sample, Canvas *canvas, Rect area);

#endif
