/* Canvases as standard control sequences, for what curses cannot reach: asciicasts, the fewest
 * bytes on a slow link, and 24-bit colour on terminals whose terminfo entry knows only 256. */
#ifndef PROSPECTOR_GFX_ANSI_H
#define PROSPECTOR_GFX_ANSI_H

#include "gfx/terminal_cell.h"

/* What the terminal now shows. A zeroed one knows nothing of it. */
typedef struct {
    Canvas shown;
    TerminalCell pen;
    int x, y; /* of the cursor; negative if not known */
} AnsiWriter;

/* Adds what makes the terminal show the canvas. */
void ansi_update(AnsiWriter *ansi, const Canvas *canvas, Text *out);
/* Something else has written to the terminal. This also frees all memory. */
void ansi_forget(AnsiWriter *ansi);

#endif
