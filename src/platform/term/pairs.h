/* Maps the canvas's styles to curses colour pairs, which are made as they are first needed. */
#ifndef PROSPECTOR_PLATFORM_TERM_PAIRS_H
#define PROSPECTOR_PLATFORM_TERM_PAIRS_H

#include "gfx/canvas.h"

#include <curses.h>

/* The display mode must outlast the screen. With `direct`, the terminal takes colours as RGB. */
void pairs_start(const DisplayMode *display, bool direct);
/* Makes the curses character for a cell. If it returns false no pair is left: call pairs_forget,
 * and draw the whole picture again. */
bool pairs_character(Cell cell, cchar_t *character);
void pairs_forget(void);
/* Returns the terminal's number for a background colour, or -1 for its default. */
int pairs_paper(Colour paper);

#endif
