/* The layout that the main menu and the games' menus share: a logo over a picture, and under that
 * the list with a panel. Also how long such a menu is animated while nobody uses it. */
#ifndef PROSPECTOR_UI_SCREENS_MENUS_POSTER_PAGE_H
#define PROSPECTOR_UI_SCREENS_MENUS_POSTER_PAGE_H

#include "ui/app.h"

typedef struct {
    const char *name; /* for the logo */
    const Game *game; /* whose picture it is */
    Poster *poster;   /* what the game's picture shows, and how far it has scrolled */
    int list_columns; /* in a wide window */
    int panel_rows;   /* the fewest that the panel is of use with */
} PosterPage;

/* Says whether there is room for the panel as well as the whole list. */
bool poster_page_has_panel(const PosterPage *page, const Screen *screen, Rect room);
/* Draws all but the panel, and returns the area for that. In a small window it has no rows. */
Rect poster_page_draw(const PosterPage *page, Screen *screen, Canvas *canvas, Rect room);

/* Whether a menu may be animated. The animation stops when nobody has pressed a key for nearly two
 * minutes, so that a forgotten window costs nothing. */
bool menu_may_animate(const App *app);

#endif
