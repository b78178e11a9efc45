/* Puts a canvas on the terminal through curses. */
#ifndef PROSPECTOR_PLATFORM_TERM_CURSES_OUTPUT_H
#define PROSPECTOR_PLATFORM_TERM_CURSES_OUTPUT_H

#include "gfx/canvas.h"
#include "platform/term/terminfo.h"

/* Of standard output; false if that is not a terminal. Needs no open screen. */
bool window_size(int *rows, int *columns);

/* In pixels; false if the terminal does not say. */
bool window_cell_size(int *width, int *height);

bool screen_open(const Entry *entry, int input, Problem *problem);
/* Call before the first picture, and whenever the canvas's look has changed. */
void screen_restyle(const Canvas *canvas, const Entry *entry);
void screen_close(void);

/* Gives the terminal back for a while. The next picture after screen_return is drawn whole. */
void screen_leave(void);
void screen_return(void);

/* Takes on the window's size, and gives it to the canvas. */
void screen_fit(Canvas *canvas);

/* False if the terminal shows this picture already. If true, screen_show must follow. */
bool screen_prepare(const Canvas *canvas);
/* Returns roughly how many bytes it took. */
int screen_show(const Canvas *canvas);
void screen_beep(void);

/* Sends a control sequence, unless the terminal is not of the kind that knows them. */
bool screen_send(const char *sequence);

/* What restores the screen without curses, for a crash. */
void screen_farewell(Text *out);

#endif
