/* The foot of a screen: a sentence that explains the selected row, and under it the bottom line,
 * which names the keys that work now. */
#ifndef PROSPECTOR_UI_WIDGETS_FOOTER_H
#define PROSPECTOR_UI_WIDGETS_FOOTER_H

#include "ui/screen.h"

/* The part of the canvas that the screen's footer leaves free. */
Rect area_above_footer(const Screen *screen, const Canvas *canvas);
void footer_draw(Screen *screen, Canvas *canvas);

/* The bottom line for so many columns, as in "[Enter] Choose  [Esc] Back". If not all commands fit,
 * the help names the rest. The text lasts until the next call for this screen. */
const char *key_bar_text(Screen *screen, int width);
/* Has a game's picture show the bottom line as its hint, shortened to the room that it has. The
 * view must not be drawn after the screen has closed. */
void key_bar_show_in(Screen *screen, View *view);
/* Draws the bottom line on any row, for a screen that has `draws_key_bar`. */
void key_bar_draw_in(Screen *screen, Canvas *canvas, Rect row);
/* The command that a click on the bottom line means, or NULL. */
const Command *key_bar_command_at(const Screen *screen, Mouse mouse);

#endif
