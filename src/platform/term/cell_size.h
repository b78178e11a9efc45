/* Works out the size of a terminal's cell in pixels, which bitmaps need. */
#ifndef PROSPECTOR_PLATFORM_TERM_CELL_SIZE_H
#define PROSPECTOR_PLATFORM_TERM_CELL_SIZE_H

#include "platform/term/modes.h"

/* Returns false if neither the terminal nor the system gives a size that can be believed. `size` is
 * then the most common one. */
bool find_cell_size(Abilities abilities, PixelSize *size);

#endif
