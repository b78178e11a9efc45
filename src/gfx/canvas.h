/* The canvas: a grid of glyphs and colours. Everything is drawn here first, so drawing needs no
 * terminal. */
#ifndef PROSPECTOR_GFX_CANVAS_H
#define PROSPECTOR_GFX_CANVAS_H

#include "base/text.h"
#include "gfx/colour.h"

typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    Colour ink, paper;
} Style;

typedef struct {
    uint32_t glyph;
    Style style;
} Cell;

typedef enum {
    PALETTE_NORMAL,
    PALETTE_CONTRAST,
    PALETTE_TERMINAL, /* black is the terminal's own background */
} PaletteKind;

/* What the display can show. Drawing code uses it to choose glyphs where colours are lacking. */
typedef struct {
    int colours;      /* 256, 16, 8 or 0 */
    bool true_colour; /* 24 bits as well as the 256 */
    bool utf8;
    bool slow_link; /* texture and scenery are left out, to save bytes */
    bool calm;      /* nothing may flicker */
    PaletteKind palette;
} DisplayMode;

static inline bool display_has_texture(const DisplayMode *display)
{
    return !display->slow_link && display->palette != PALETTE_CONTRAST;
}

bool display_modes_equal(const DisplayMode *a, const DisplayMode *b);

typedef struct SpriteLayer SpriteLayer;

typedef struct {
    int width, height;
    DisplayMode display;
    Cell *cells;
    Rect clip; /* drawing outside it does nothing */

    /* The area that scrolls, and the world's column and row at its top left. This is only a hint,
     * which lets a display move what it already shows instead of sending it again. */
    Rect scrolling;
    int scrolled_to, scrolled_down;

    int spare_row;  /* the row that a message can cover with least loss */
    Rect hint_area; /* where a game's picture has put the view's hint, so that it can be clicked */
    Rect player_area; /* where it has put the player's figure; both are empty if it has not */

    bool has_cursor; /* the terminal's cursor is to rest on a cell, for screen readers to follow */
    int cursor_x, cursor_y;

    SpriteLayer *sprite_layer; /* NULL unless the display takes bitmaps */
    bool has_bitmap;           /* whether this frame was drawn on `sprite_layer` */

    void *cache; /* see canvas_cache */
    size_t cache_size;
} Canvas;

/* Sizes and clears a canvas, which may be a zeroed one. */
void canvas_resize(Canvas *canvas, int width, int height);
void canvas_clear(Canvas *canvas);
void canvas_free(Canvas *canvas);

/* Returns memory in which drawing code may keep its work from one picture to the next. It is zeroed
 * when the size differs from that of the last call, and it is freed with the canvas. */
void *canvas_cache(Canvas *canvas, size_t size);

void canvas_place_cursor(Canvas *canvas, int x, int y);
void canvas_take_scrolling(Canvas *canvas, const Canvas *from);
bool canvas_rows_equal(const Canvas *a, int a_row, const Canvas *b, int b_row);

/* If the rectangles do not overlap, the result's width or height is not positive. */
Rect rect_overlap(Rect a, Rect b);
Rect canvas_bounds(const Canvas *canvas);
Rect canvas_centred(const Canvas *canvas, int width, int height);
void canvas_clip(Canvas *canvas, Rect area);
void canvas_unclip(Canvas *canvas);

static inline Cell *canvas_cell(const Canvas *canvas, int x, int y)
{
    return &canvas->cells[y * canvas->width + x];
}

static inline bool rect_holds(Rect area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static inline bool cell_equals(Cell a, Cell b)
{
    return a.glyph == b.glyph && a.style.ink == b.style.ink && a.style.paper == b.style.paper;
}

/* Glyphs that the display lacks get an ASCII stand-in. Control and wide characters become '?'. */
void canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Style style);
void canvas_fill(Canvas *canvas, Rect area, uint32_t glyph, Style style);

/* Copies the cells of another canvas, with its top left corner at (x, y). */
void canvas_paste(Canvas *canvas, int x, int y, const Canvas *from);

/* Puts a glyph on the paper that is already there. */
void canvas_mark(Canvas *canvas, int x, int y, uint32_t glyph, Colour ink);

/* These return the column after the text. */
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text);
int canvas_printf(Canvas *canvas, int x, int y, Style style, const char *format, ...)
    PRINTF_LIKE(5);
int canvas_text_centred(Canvas *canvas, Rect area, int y, Style style, const char *text);

/* Draws text with keys marked as in "[Esc] menu". The brackets are dropped, and the key is drawn in
 * `key_ink`. */
int canvas_keys(Canvas *canvas, int x, int y, Style style, Colour key_ink, const char *text);
int keys_length(const char *text);
/* Sets half a character. Pixel rows count two to each row of the canvas. Needs UTF-8. */
void canvas_pixel(Canvas *canvas, int x, int pixel_row, Colour colour);

/* Appends the glyphs without their colours, one line for each row. */
void canvas_to_text(const Canvas *canvas, Text *out);

#endif
