/* The layout and the small parts that the arcade's screens share. */
#ifndef PROSPECTOR_ARCADE_SCREENS_LOBBY_PAGE_H
#define PROSPECTOR_ARCADE_SCREENS_LOBBY_PAGE_H
#include "arcade/screens/lobby_state.h"

/* Draws the title and the list. If there is room, it adds the picture of `game`, which may be NULL,
 * and a panel with a heading and `text`. */
void lobby_page_draw(Screen *screen, Canvas *canvas, const Game *game, const char *heading,
                     const char *text);

/* The colour of a place in a table. */
Colour ink_of_place(int place);

#endif
