/* Converts between a bitmap's pixels and those of the bitmap enlarged. A zoom counts in quarters,
 * so 9 makes each pixel two and a quarter times as wide. */
#ifndef PROSPECTOR_GFX_ZOOM_H
#define PROSPECTOR_GFX_ZOOM_H

#include "gfx/canvas.h"

enum { ZOOM_STEPS = 4 };

/* Rounds down, for negative numbers too. */
static inline int divide_down(int number, int divisor)
{
    return number >= 0 ? number / divisor : -((divisor - 1 - number) / divisor);
}

/* Returns the first enlarged pixel that shows this one. */
static inline int zoomed(int pixel, int zoom)
{
    return divide_down(pixel * zoom, ZOOM_STEPS);
}

/* Returns the pixel that an enlarged pixel shows. */
static inline int unzoomed(int pixel, int zoom)
{
    return divide_down(pixel * ZOOM_STEPS + ZOOM_STEPS - 1, zoom);
}

static inline Rect rect_zoomed(Rect area, int zoom)
{
    int x = zoomed(area.x, zoom), y = zoomed(area.y, zoom);
    return (Rect){x, y, zoomed(area.x + area.width, zoom) - x,
                  zoomed(area.y + area.height, zoom) - y};
}

/* Returns all the pixels that an enlarged area shows any part of. */
static inline Rect rect_unzoomed(Rect area, int zoom)
{
    int x = unzoomed(area.x, zoom), y = unzoomed(area.y, zoom);
    return (Rect){x, y, unzoomed(area.x + area.width - 1, zoom) + 1 - x,
                  unzoomed(area.y + area.height - 1, zoom) + 1 - y};
}

#endif
