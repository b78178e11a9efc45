/* Puts a canvas on the terminal through curses. */
#ifndef PROSPECTOR_TERM_SCREEN_H
#define PROSPECTOR_TERM_SCREEN_H

#include "base/canvas.h"
#include "base/problem.h"

typedef enum { GLYPHS_AUTO, GLYPHS_UTF8, GLYPHS_ASCII } GlyphChoice;
enum { COLOURS_AUTO = -1 };

typedef struct {
    GlyphChoice glyphs;
    int colours;
} LookChoice;

/* Of standard output; false if that is not a terminal. Needs no open screen. */
bool window_size(int *rows, int *columns);

bool screen_open(LookChoice choice, int input, Look *look, Problem *problem);
void screen_close(void);

/* Gives the terminal back for a while. The next picture after screen_return is drawn whole. */
void screen_leave(void);
void screen_return(void);

/* Takes on the window's size, and gives it to the canvas. */
void screen_fit(Canvas *canvas);

bool screen_differs(const Canvas *canvas);

/* Returns roughly how many bytes it took. */
int screen_show(const Canvas *canvas);
void screen_beep(void);

/* Sends a control sequence, unless the terminal is not of the kind that knows them. */
bool screen_send(const char *sequence);

/* What restores the screen without curses, for a crash. */
void screen_farewell(Text *out);

#endif
