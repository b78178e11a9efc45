/* The layout of a screen that fills the window: a title, a list, and perhaps a panel beside it. */
#ifndef PROSPECTOR_UI_WIDGETS_PAGE_H
#define PROSPECTOR_UI_WIDGETS_PAGE_H

#include "ui/screen.h"

/* From this width on, a list and a panel stand side by side. */
enum { WIDE_PAGE = 80 };

/* Draws the title, and returns the area between it and the footer. */
Rect page_begin(const Screen *screen, Canvas *canvas, const char *title);

/* Draws the screen's list, which shows its selection only while the screen is on top. */
void page_draw_list(Screen *screen, Canvas *canvas, Rect area);

/* Draws the list in part of `body`, and returns the rest for a panel. In a wide window the list
 * has `list_columns`, and the panel is beside it. In a narrow one the panel is under the list and
 * has `panel_rows`; or no rows at all, if that would leave the list too few. */
Rect page_draw_list_and_panel(Screen *screen, Canvas *canvas, Rect body, int list_columns,
                              int panel_rows);

/* The whole picture of a screen that is only a list, under the name of its type. */
void page_draw(Screen *screen, Canvas *canvas);
/* The `draw` of a screen that has no picture of its own. */
void draw_nothing(Screen *screen, Canvas *canvas);

#endif
