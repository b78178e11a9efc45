/* The layout and the small parts that the arcade's screens share. */
#ifndef PROSPECTOR_ARCADE_SCREENS_LOBBY_PAGE_H
#define PROSPECTOR_ARCADE_SCREENS_LOBBY_PAGE_H
#include "arcade/screens/lobby_state.h"

/* Draws the title and the list. If there is room, it adds the picture of `game`, which may be NULL,
 * and a panel with a heading and `text`. */
void lobby_page_draw(Screen *screen, Canvas *canvas, const Game *game, const char *heading,
                     const char *text);
/* Adds a gap and a heading. */
void list_add_section(List *list, const char *heading);

/* Keeps the selection on the row with this id after the list has been filled again. Call it at the
 * end of `fill`. */
void list_select_id(List *list, int id);

/* The colour of a place in a table. */
Colour ink_of_place(int place);

#endif
