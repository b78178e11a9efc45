/* Converts a canvas cell to the glyph and colours that a given display can show. Terminals and
 * exports both use it, so they agree. */
#ifndef PROSPECTOR_GFX_TERMINAL_CELL_H
#define PROSPECTOR_GFX_TERMINAL_CELL_H

#include "gfx/canvas.h"

enum { OWN_COLOUR = -1 /* the terminal's own ink or paper */, TERMINAL_RGB = 1 << 24 };

typedef struct {
    uint32_t glyph;
    int ink, paper; /* palette indexes, OWN_COLOUR, or TERMINAL_RGB with a colour */
    bool bold;
} TerminalCell;

TerminalCell terminal_cell_for(const DisplayMode *display, Cell cell);
/* An entry of the usual 256-colour palette. */
Rgb palette_rgb(int index);
Rgb colour_rgb(Colour colour);

#endif
