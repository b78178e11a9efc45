/* Draws the words that all the games put on and around their pictures: counters, keys and
 * messages. */
#ifndef PROSPECTOR_GAMES_STATUS_TEXT_H
#define PROSPECTOR_GAMES_STATUS_TEXT_H

#include "games/view.h"
#include "gfx/canvas.h"

enum {
    INK_PANEL = COLOUR(234, BASIC_BLACK), /* the paper of status lines and panels */
    INK_LABEL = COLOUR(180, BASIC_GREY),
    ROOMY_STATUS = 78, /* a status line of this width has room for everything */
};

#define STYLE_LABEL ((Style){INK_LABEL, INK_PANEL})
#define STYLE_VALUE ((Style){INK_WHITE, INK_PANEL})

/* These are the styles of messages. */
#define STYLE_ALARM ((Style){INK_WHITE, INK_BLOOD})
#define STYLE_ADVICE ((Style){INK_BLACK, COLOUR(228, BASIC_WHITE)})
#define STYLE_SUCCESS ((Style){INK_BLACK, COLOUR(118, BASIC_GREEN)})
#define STYLE_TIP ((Style){INK_WHITE, INK_NAVY})

/* Paints an area in the colour of a panel, in text or under a bitmap's small text. */
void fill_panel(Canvas *canvas, Rect area);

/* Draws a label and its value at the start of a row, and takes their room from the row. It draws
 * nothing if they do not fit, so the caller should start with the most important. */
void draw_counter(Canvas *canvas, Rect *row, const char *label, const char *value);
/* Draws a number of lives as hearts, in the same way. */
void draw_lives(Canvas *canvas, Rect *row, unsigned lives);
/* Draws text at the end of a row, and takes `room` columns from the row, or more if it needs them.
 */
void draw_at_end(Canvas *canvas, Rect *row, int room, Colour ink, const char *text);

/* Draws the view's hint in a row, and sets the canvas's hint_area. The sound's caption goes at the
 * end of the row or, if that is short, at the end of `other_row`. */
void draw_key_line(Canvas *canvas, Rect row, Rect other_row, const View *view);

/* A message is centred, and is broken between words if it is too long. Keys are marked as in
 * "[Esc]". Both functions return the number of rows. */
int message_height(const char *text, int width);
int draw_message(Canvas *canvas, Rect area, Style style, const char *text);

#endif
