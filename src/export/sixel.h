/* Encodes pixel art as sixel, the bitmap format of the VT340 and of many terminals since. */
#ifndef PROSPECTOR_EXPORT_SIXEL_H
#define PROSPECTOR_EXPORT_SIXEL_H

#include "gfx/bitmap.h"

/* Enlarges the bitmap by `zoom` (see gfx/zoom.h), and appends the sequence that draws `area` of the
 * result. Any part of the area that lies outside the bitmap is black. */
void sixel_encode(const Bitmap *bitmap, int zoom, Rect area, Text *out);

#endif
