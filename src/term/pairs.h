/* Maps the canvas's styles to curses colour pairs, which are made as they are first needed. */
#ifndef PROSPECTOR_TERM_PAIRS_H
#define PROSPECTOR_TERM_PAIRS_H

#include "base/canvas.h"

#include <curses.h>

void pairs_start(int colours);

/* False if no pair is left: forget them all, and draw the whole picture again. */
bool pairs_character(Cell cell, cchar_t *character);
void pairs_forget(void);

/* The terminal's number for a paper, or -1 with no colours. */
int pairs_paper(Colour paper);

#endif
