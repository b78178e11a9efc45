/* Bitmaps as PNG, through libpng. */
#ifndef MEDIA_PNG_H
#define MEDIA_PNG_H

#include "base/bitmap.h"

/* Adds the file's bytes. False if this build lacks libpng. */
bool png_encode(const Bitmap *bitmap, int scale, Text *out);

#endif
