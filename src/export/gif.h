/* Writes a looping GIF through giflib, a picture at a time. Each picture holds only what has
 * changed. */
#ifndef PROSPECTOR_EXPORT_GIF_H
#define PROSPECTOR_EXPORT_GIF_H

#include "base/clock.h"
#include "gfx/bitmap.h"

#include <stdio.h>

typedef struct Gif Gif;

/* Returns NULL if this build lacks giflib. Use ferror on the file to find failed writes. */
Gif *gif_create(FILE *file, int scale);
/* All pictures are shown at the size of the first, and times must not go back. */
void gif_add(Gif *gif, const Bitmap *picture, Nanos time);
/* Ends the GIF and frees it. `last` is the last picture that was added. */
void gif_finish(Gif *gif, const Bitmap *last, Nanos time);

#endif
