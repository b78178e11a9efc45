/* Scrolls rows sideways by deleting and inserting characters, which curses never does itself. */
#ifndef PROSPECTOR_TERM_SHIFT_H
#define PROSPECTOR_TERM_SHIFT_H

#include "base/canvas.h"

/* Adds to `out` what shifts the rows where that is cheaper than drawing them again, and makes the
 * same change in what curses believes. Returns roughly the bytes that the whole picture will take.
 */
int shift_rows(const Canvas *canvas, const Canvas *shown, Text *out);

#endif
