/* Scrolls the picture by deleting and inserting characters and lines, because curses never scrolls
 * sideways by itself. */
#ifndef PROSPECTOR_PLATFORM_TERM_SCROLL_H
#define PROSPECTOR_PLATFORM_TERM_SCROLL_H

#include "gfx/canvas.h"

/* Adds to `out` what shifts the rows where that is cheaper than drawing them again, and makes the
 * same change in what curses believes. Returns roughly the bytes that the whole picture will take.
 */
int scroll_rows(const Canvas *canvas, const Canvas *shown, Text *out);

#endif
