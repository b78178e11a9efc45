/* Turns a picture into the bitmap that a GIF or a PNG holds. */
#ifndef PROSPECTOR_EXPORT_PICTURE_BITMAP_H
#define PROSPECTOR_EXPORT_PICTURE_BITMAP_H

#include "gfx/bitmap.h"

/* Gives the canvas's sprites or, if it has none, its text, which must be ASCII. */
void picture_to_bitmap(const Canvas *canvas, Bitmap *out);

#endif
