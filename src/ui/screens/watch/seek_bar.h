/* The viewer's own row: its speed, the time, a bar that can be clicked and dragged, and the
 * controls that the player was holding. */
#ifndef PROSPECTOR_UI_SCREENS_WATCH_SEEK_BAR_H
#define PROSPECTOR_UI_SCREENS_WATCH_SEEK_BAR_H

#include "ui/screens/watch/viewer_state.h"

/* Call this after the game has been drawn. With `has_keys`, the row names a few keys as well. */
void seek_bar_draw(Viewer *viewer, Canvas *canvas, bool has_keys);
void seek_bar_take_mouse(Viewer *viewer, Mouse mouse);

#endif
