/* Boxes and text for the screens. */
#ifndef PROSPECTOR_UI_WIDGETS_PANEL_H
#define PROSPECTOR_UI_WIDGETS_PANEL_H

#include "gfx/canvas.h"

#define STYLE_TEXT ((Style){INK_SILVER, INK_BLACK})
#define STYLE_BRIGHT ((Style){INK_WHITE, INK_BLACK})
#define STYLE_GOOD ((Style){INK_LIME, INK_BLACK})
#define STYLE_DIM ((Style){INK_STONE, INK_BLACK})
#define STYLE_KEY ((Style){INK_GOLD, INK_BLACK})
#define STYLE_CHOSEN ((Style){INK_BLACK, INK_GOLD})

/* Each clears a box, frames it, and returns its inside, which has a column's margin. */
Rect draw_box(Canvas *canvas, Rect area, const char *title);
Rect draw_panel(Canvas *canvas, int inner_width, int inner_height, const char *title); /* centred */
/* As near the centre as the room's rows allow. */
Rect draw_panel_in(Canvas *canvas, Rect room, int inner_width, int inner_height, const char *title);

/* Where the first row ends, if text is wrapped to this width. */
const char *wrap_end(const char *text, int width);
/* Breaks text at spaces, and fills the rows that it uses. */
void draw_wrapped(Canvas *canvas, Rect area, Style style, const char *text);

/* Text with key names marked as in "[Esc] menu": the brackets go, and the key is picked out. */
void draw_keys(Canvas *canvas, int x, int y, const char *text);
void draw_keys_centred(Canvas *canvas, Rect area, int y, const char *text);

/* The panel of long work, over whatever is there. A total of 0 is unknown. */
void draw_progress(Canvas *canvas, uint64_t done, uint64_t total);

#endif
