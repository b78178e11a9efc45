/* Writes canvases as ANSI control sequences. It is used where curses will not do: for asciicasts,
 * for the fewest bytes on a slow link, and for 24-bit colour on terminals whose terminfo entry has
 * only 256. */
#ifndef PROSPECTOR_GFX_ANSI_H
#define PROSPECTOR_GFX_ANSI_H

#include "gfx/terminal_cell.h"

/* What the terminal shows at present. A zeroed writer redraws everything. */
typedef struct {
    Canvas shown;
    TerminalCell pen;
    int x, y; /* of the cursor; negative if not known */
} AnsiWriter;

/* Appends the sequences that make the terminal show the canvas. */
void ansi_update(AnsiWriter *ansi, const Canvas *canvas, Text *out);
/* Appends what moves the cursor to the canvas's place for it, if it has one. */
void ansi_place_cursor(AnsiWriter *ansi, const Canvas *canvas, Text *out);
/* Makes the next update redraw everything, and frees all memory. Call it when something else has
 * written to the terminal. */
void ansi_forget(AnsiWriter *ansi);

#endif
