/* Shows a canvas's sprite layer as sixel images. The terminal keeps no sprites, so they are drawn
 * into one bitmap here, and the cells in which that has changed are sent. */
#ifndef PROSPECTOR_PLATFORM_TERM_SIXEL_OUTPUT_H
#define PROSPECTOR_PLATFORM_TERM_SIXEL_OUTPUT_H

#include "gfx/sprite_layer.h"

/* What the terminal shows at present. A zeroed one sends the whole picture. */
typedef struct {
    Bitmap shown, wanted;
    Rect place;  /* in the window's pixels */
    Canvas text; /* tells which cells text has covered */
} SixelOutput;

/* Adds the images that show this canvas's sprites. Its text must be sent first, and it is the text
 * that erases images. The cursor is left in an unknown place. An image in the last row would
 * scroll the screen, so the sprite layer must avoid that row. */
void sixel_update(SixelOutput *sixel, const Canvas *canvas, Text *out);
/* Makes the next update send everything, and frees all memory. */
void sixel_forget(SixelOutput *sixel);

#endif
