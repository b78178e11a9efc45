/* Puts a canvas on the terminal through curses. */
#ifndef PROSPECTOR_PLATFORM_TERM_CURSES_OUTPUT_H
#define PROSPECTOR_PLATFORM_TERM_CURSES_OUTPUT_H

#include "gfx/canvas.h"
#include "platform/term/graphics.h"

/* Gets the size of standard output, or returns false if that is not a terminal. It works before
 * curses_open. */
bool window_size(int *rows, int *columns);

bool curses_open(const Terminfo *entry, int input, Problem *problem);
/* Call this before the first picture, and whenever the canvas's display mode or the protocol
 * for its bitmaps has changed. */
void curses_restyle(const Canvas *canvas, const Terminfo *entry, GraphicsProtocol protocol);
void curses_close(void);
bool curses_can_show_utf8(void);

/* Gives the terminal back for a while. The next picture after curses_return is drawn whole. */
void curses_leave(void);
void curses_return(void);

/* Resizes curses and the canvas to the size of the window. */
void curses_fit(Canvas *canvas);

/* Returns false if the terminal shows this picture already. If it returns true, curses_show must be
 * called next. */
bool curses_prepare(const Canvas *canvas);
/* Sends the prepared picture and then the sequence `ending`. Returns roughly how many bytes the
 * picture took. */
int curses_show(const Canvas *canvas, const char *ending);
void curses_beep(void);

bool curses_takes_sequences(void);
/* Sends an ANSI control sequence. Returns false if the terminal has none, or the write fails. */
bool curses_send(const char *sequence);

/* Adds the sequence that restores the screen without curses, for use after a crash. */
void curses_restore_sequence(Text *out);

#endif
