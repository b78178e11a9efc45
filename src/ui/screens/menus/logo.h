/* A name in large letters, for the top of a menu. */
#ifndef PROSPECTOR_UI_SCREENS_MENUS_LOGO_H
#define PROSPECTOR_UI_SCREENS_MENUS_LOGO_H

#include "games/game_info.h"

enum { LOGO_ROWS = 5 }; /* for the smallest of the large letters */

/* The rows that the logo takes at the top of an area. It is 1 if only plain letters fit. */
int logo_height(const Canvas *canvas, Rect area, const char *name);
/* Draws the name in capitals, on a black sign, over whatever is there. */
void logo_draw(Canvas *canvas, Rect area, const char *name,
               const Colour shades[static LOGO_SHADES]);

#endif
