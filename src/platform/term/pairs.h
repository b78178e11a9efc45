/* Maps the canvas's styles to curses colour pairs, which are made as they are first needed. */
#ifndef PROSPECTOR_PLATFORM_TERM_PAIRS_H
#define PROSPECTOR_PLATFORM_TERM_PAIRS_H

#include "gfx/canvas.h"

#include <curses.h>

/* The look must outlast the screen. With `direct`, the terminal takes colours as RGB. */
void pairs_start(const DisplayMode *display, bool direct);
/* False if no pair is left: forget them all, and draw the whole picture again. */
bool pairs_character(Cell cell, cchar_t *character);
void pairs_forget(void);
/* The terminal's number for a paper, or -1 for its own. */
int pairs_paper(Colour paper);

#endif
