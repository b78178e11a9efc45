/* Encodes bitmaps as PNG, through libpng. */
#ifndef PROSPECTOR_EXPORT_PNG_H
#define PROSPECTOR_EXPORT_PNG_H

#include "gfx/bitmap.h"
#include "gfx/zoom.h"

/* Enlarges the bitmap by `zoom`, and adds the PNG file's bytes to `out`. Returns false if this
 * build lacks libpng. */
bool png_encode(const Bitmap *bitmap, int zoom, Text *out);

#endif
