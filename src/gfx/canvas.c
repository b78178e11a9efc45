/* Draws on the canvas, with ASCII stand-ins for glyphs that the display lacks. */
#include "gfx/canvas.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool display_modes_equal(const DisplayMode *a, const DisplayMode *b)
{
    return a->colours == b->colours && a->true_colour == b->true_colour && a->utf8 == b->utf8 &&
           a->slow_link == b->slow_link && a->calm == b->calm && a->palette == b->palette;
}

/* Fills an area that lies inside the canvas. Copying the first row is faster than filling each. */
static void fill_cells(Canvas *canvas, Rect area, Cell cell)
{
    if (area.width <= 0 || area.height <= 0)
        return;
    Cell *first_row = canvas_cell(canvas, area.x, area.y);
    for (int x = 0; x < area.width; x++)
        first_row[x] = cell;
    for (int y = area.y + 1; y < area.y + area.height; y++)
        memcpy(canvas_cell(canvas, area.x, y), first_row, (size_t)area.width * sizeof(Cell));
}

void canvas_resize(Canvas *canvas, int width, int height)
{
    canvas->width = width;
    canvas->height = height;
    canvas->cells = reallocate(canvas->cells, (size_t)width * (size_t)height * sizeof(Cell));
    canvas_clear(canvas);
}

void canvas_clear(Canvas *canvas)
{
    fill_cells(canvas, canvas_bounds(canvas), (Cell){' ', {INK_SILVER, INK_BLACK}});
    canvas->scrolling = canvas->hint_area = canvas->player_area = (Rect){0};
    canvas->has_cursor = false;
    canvas->scrolled_down = canvas->spare_row = 0;
    canvas->has_bitmap = false;
    canvas_unclip(canvas);
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    free(canvas->cache);
    *canvas = (Canvas){0};
}

void *canvas_cache(Canvas *canvas, size_t size)
{
    if (size != canvas->cache_size) {
        canvas->cache = memset(reallocate(canvas->cache, size), 0, size);
        canvas->cache_size = size;
    }
    return canvas->cache;
}

void canvas_place_cursor(Canvas *canvas, int x, int y)
{
    canvas->has_cursor = rect_holds(canvas_bounds(canvas), x, y);
    canvas->cursor_x = x;
    canvas->cursor_y = y;
}

void canvas_take_scrolling(Canvas *canvas, const Canvas *from)
{
    canvas->scrolling = from->scrolling;
    canvas->scrolled_to = from->scrolled_to;
    canvas->scrolled_down = from->scrolled_down;
}

bool canvas_rows_equal(const Canvas *a, int a_row, const Canvas *b, int b_row)
{
    return memcmp(canvas_cell(a, 0, a_row), canvas_cell(b, 0, b_row),
                  (size_t)a->width * sizeof(Cell)) == 0;
}

Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

Rect canvas_centred(const Canvas *canvas, int width, int height)
{
    return (Rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
}

Rect rect_overlap(Rect a, Rect b)
{
    int x = max_int(a.x, b.x);
    int y = max_int(a.y, b.y);
    return (Rect){x, y, min_int(a.x + a.width, b.x + b.width) - x,
                  min_int(a.y + a.height, b.y + b.height) - y};
}

void canvas_clip(Canvas *canvas, Rect area)
{
    canvas->clip = rect_overlap(area, canvas_bounds(canvas));
}

void canvas_unclip(Canvas *canvas)
{
    canvas->clip = canvas_bounds(canvas);
}

static uint32_t stand_in(uint32_t glyph)
{
    static const uint_least32_t fancy[] = U"─━│┃◄►▲▼←→↑↓↖↗↙↘·•●○♦♪♥░▒▓█▀▄■≈…";
    static const char plain[] = "-=||<>^v<>^v\\//\\.*Oo*~*:%##==#~.";
    for (int i = 0; fancy[i]; i++)
        if (fancy[i] == glyph)
            return (uint8_t)plain[i];
    return glyph >= U'┌' && glyph <= U'╰' ? '+' : '?';
}

static uint32_t displayable_glyph(const Canvas *canvas, uint32_t glyph)
{
    if (glyph >= ' ' && glyph <= '~')
        return glyph;
    bool latin = glyph > 0xa0 && glyph < 0x250 && glyph != 0xad;
    bool greek_or_cyrillic = (glyph >= U'Α' && glyph <= U'ώ' && glyph != 0x3a2) ||
                             (glyph >= U'Ά' && glyph <= U'Ί') || (glyph >= U'Ѐ' && glyph <= U'џ');
    bool symbol = (glyph >= U'•' && glyph <= U'…') || (glyph >= U'←' && glyph <= U'⌐') ||
                  (glyph >= U'─' && glyph <= U'◥') || (glyph >= U'☺' && glyph <= U'☼') ||
                  (glyph >= U'♠' && glyph <= U'♫');
    if (!latin && !greek_or_cyrillic && !symbol)
        return '?';
    return canvas->display.utf8 ? glyph : stand_in(glyph);
}

void canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Style style)
{
    if (rect_holds(canvas->clip, x, y))
        *canvas_cell(canvas, x, y) = (Cell){displayable_glyph(canvas, glyph), style};
}

void canvas_fill(Canvas *canvas, Rect area, uint32_t glyph, Style style)
{
    Cell cell = {displayable_glyph(canvas, glyph), style};
    fill_cells(canvas, rect_overlap(area, canvas->clip), cell);
}

void canvas_paste(Canvas *canvas, int x, int y, const Canvas *from)
{
    Rect area = rect_overlap((Rect){x, y, from->width, from->height}, canvas->clip);
    for (int row = area.y; area.width > 0 && row < area.y + area.height; row++)
        memcpy(canvas_cell(canvas, area.x, row), canvas_cell(from, area.x - x, row - y),
               (size_t)area.width * sizeof(Cell));
}

void canvas_mark(Canvas *canvas, int x, int y, uint32_t glyph, Colour ink)
{
    if (rect_holds(canvas->clip, x, y))
        canvas_put(canvas, x, y, glyph, (Style){ink, canvas_cell(canvas, x, y)->style.paper});
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text)
{
    while (*text)
        canvas_put(canvas, x++, y, utf8_next(&text), style);
    return x;
}

int canvas_printf(Canvas *canvas, int x, int y, Style style, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, style, text);
}

int canvas_text_centred(Canvas *canvas, Rect area, int y, Style style, const char *text)
{
    return canvas_text(canvas, area.x + max_int(0, area.width - utf8_length(text)) / 2, y, style,
                       text);
}

/* Returns the next glyph to show, or 0. A key may itself be ']', so a key's first glyph never
 * closes it. */
static uint32_t next_marked(const char **text, bool *in_key)
{
    if (*in_key && **text == ']') {
        *in_key = false;
        ++*text;
    }
    if (!*in_key && **text == '[') {
        *in_key = true;
        ++*text;
    }
    return **text ? utf8_next(text) : 0;
}

int canvas_keys(Canvas *canvas, int x, int y, Style style, Colour key_ink, const char *text)
{
    bool in_key = false;
    for (uint32_t glyph; (glyph = next_marked(&text, &in_key));)
        canvas_put(canvas, x++, y, glyph, (Style){in_key ? key_ink : style.ink, style.paper});
    return x;
}

int keys_length(const char *text)
{
    int length = 0;
    for (bool in_key = false; next_marked(&text, &in_key);)
        length++;
    return length;
}

static void set_lit_half(Cell *cell, bool lower, bool lit)
{
    static const uint16_t glyphs[2][2] = {{' ', U'▄'}, {U'▀', U'█'}};
    bool top = lower ? cell->glyph == U'▀' || cell->glyph == U'█' : lit;
    bool bottom = lower ? lit : cell->glyph == U'▄' || cell->glyph == U'█';
    cell->glyph = glyphs[top][bottom];
}

void canvas_pixel(Canvas *canvas, int x, int pixel_row, Colour colour)
{
    if (pixel_row < 0 || !rect_holds(canvas->clip, x, pixel_row / 2))
        return;
    Cell *cell = canvas_cell(canvas, x, pixel_row / 2);
    bool lower = pixel_row % 2;
    if (canvas->display.colours == 0) {
        set_lit_half(cell, lower, colour_is_light(colour));
        return;
    }
    /* The lower half block is always used, as in many fonts the upper one leaves a hairline. */
    Colour top = lower ? cell->style.paper : colour;
    Colour bottom = lower ? colour : cell->glyph == U'▄' ? cell->style.ink : cell->style.paper;
    *cell = top == bottom ? (Cell){' ', {INK_SILVER, top}} : (Cell){U'▄', {bottom, top}};
}

void canvas_to_text(const Canvas *canvas, Text *out)
{
    for (int y = 0; y < canvas->height; y++) {
        int end = canvas->width;
        while (end > 0 && canvas_cell(canvas, end - 1, y)->glyph == ' ')
            end--;
        for (int x = 0; x < end; x++)
            text_add_character(out, canvas_cell(canvas, x, y)->glyph);
        text_add_string(out, "\n");
    }
}
