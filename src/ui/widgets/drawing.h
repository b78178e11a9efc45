/* The colours of the menus, and the drawing of text and boxes in a given area.
 *
 * Screens draw all their words with these functions. Text that does not fit ends in "…", so that
 * the player can see it, and so that a test can. */
#ifndef PROSPECTOR_UI_WIDGETS_DRAWING_H
#define PROSPECTOR_UI_WIDGETS_DRAWING_H

#include "base/problem.h"
#include "gfx/canvas.h"

#define STYLE_TEXT ((Style){INK_SILVER, INK_BLACK})
#define STYLE_BRIGHT ((Style){INK_WHITE, INK_BLACK})
#define STYLE_GOOD ((Style){INK_LIME, INK_BLACK})
#define STYLE_BAD ((Style){INK_ORANGE, INK_BLACK})
#define STYLE_DIM ((Style){INK_STONE, INK_BLACK})
#define STYLE_HEADING ((Style){INK_TAN, INK_BLACK})
#define STYLE_TITLE ((Style){INK_WHITE, INK_BROWN})
#define STYLE_KEY ((Style){INK_KEY, INK_BLACK})
#define STYLE_SELECTED ((Style){INK_BLACK, INK_GOLD})

/* One row of an area, counted from its top. */
static inline Rect row_of(Rect area, int row)
{
    return (Rect){area.x, area.y + row, area.width, row < area.height ? 1 : 0};
}

/* What is left of an area below its first rows. */
static inline Rect rows_after(Rect area, int rows)
{
    return (Rect){area.x, area.y + rows, area.width, area.height - rows};
}

/* These draw on the first row of the area. */
void draw_line(Canvas *canvas, Rect area, Style style, const char *text);
void draw_line_centred(Canvas *canvas, Rect area, Style style, const char *text);

/* Text is wrapped at spaces and at '\n'. Returns where the first row ends, and sets *next to the
 * start of the second. */
const char *wrap_row(const char *text, int width, const char **next);
int wrapped_height(const char *text, int width);
/* Returns the number of rows that it has used. */
int draw_wrapped(Canvas *canvas, Rect area, Style style, const char *text);

/* Clears and frames an area, and returns its inside, which leaves a column free at each side. */
Rect draw_box(Canvas *canvas, Rect area, const char *title);

/* Copies a part of another canvas, with its top left corner at x and y. */
void draw_part_of(Canvas *canvas, int x, int y, const Canvas *from, Rect part);

/* A message that was written for the command line, with a capital letter and a full stop. */
Problem as_sentence(const char *message);

#endif
