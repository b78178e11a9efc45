/* A looping GIF, through giflib, written as it goes. Each picture holds only what has changed. */
#ifndef PROSPECTOR_EXPORT_GIF_H
#define PROSPECTOR_EXPORT_GIF_H

#include "base/clock.h"
#include "gfx/bitmap.h"

#include <stdio.h>

typedef struct Gif Gif;

/* NULL if this build lacks giflib. Failures to write show on the file. */
Gif *gif_create(FILE *file, int scale);
/* All pictures are shown at the size of the first, and times must not go back. */
void gif_add(Gif *gif, const Bitmap *picture, Nanos time);
/* `last` is the last picture that was added. */
void gif_finish(Gif *gif, const Bitmap *last, Nanos time);

#endif
