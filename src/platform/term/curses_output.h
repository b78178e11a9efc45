/* Puts a canvas on the terminal through curses. */
#ifndef PROSPECTOR_PLATFORM_TERM_CURSES_OUTPUT_H
#define PROSPECTOR_PLATFORM_TERM_CURSES_OUTPUT_H

#include "gfx/canvas.h"
#include "platform/term/terminfo.h"

/* Of standard output; false if that is not a terminal. Needs no open screen. */
bool window_size(int *rows, int *columns);

/* In pixels; false if the terminal does not say. */
bool window_cell_size(int *width, int *height);

bool curses_open(const Terminfo *entry, int input, Problem *problem);
/* Call before the first picture, and whenever the canvas's look has changed. */
void curses_restyle(const Canvas *canvas, const Terminfo *entry);
void curses_close(void);

/* Gives the terminal back for a while. The next picture after curses_return is drawn whole. */
void curses_leave(void);
void curses_return(void);

/* Takes on the window's size, and gives it to the canvas. */
void curses_fit(Canvas *canvas);

/* False if the terminal shows this picture already. If true, curses_show must follow. */
bool curses_prepare(const Canvas *canvas);
/* Returns roughly how many bytes it took. */
int curses_show(const Canvas *canvas);
void curses_beep(void);

/* Sends a control sequence, unless the terminal is not of the kind that knows them. */
bool curses_send(const char *sequence);

/* What restores the screen without curses, for a crash. */
void curses_restore_sequence(Text *out);

#endif
