/* Flattens sprites, or paints text in the small font and in the colours that a terminal gives it.
 */
#include "export/picture_bitmap.h"

#include "gfx/small_font.h"
#include "gfx/terminal_cell.h"

static Rgb rgb_of(int colour, BasicColour own)
{
    if (colour == OWN_COLOUR)
        return palette_rgb((int)own);
    return colour & TERMINAL_RGB ? (Rgb)colour & RGB_BITS : palette_rgb(colour);
}

static void paint_cell(const Bitmap *bitmap, int x, int y, TerminalCell cell)
{
    int ink = cell.bold ? cell.ink + BASIC_DARK_GREY : cell.ink;
    bitmap_fill(bitmap, (Rect){x, y, LETTER_WIDTH, LETTER_HEIGHT}, rgb_of(cell.paper, BASIC_BLACK));
    paint_glyph(bitmap, x, y + 1, cell.glyph, rgb_of(ink, BASIC_GREY));
}

void picture_to_bitmap(const Canvas *canvas, Bitmap *out)
{
    if (canvas->has_bitmap) {
        sprite_layer_flatten(canvas->sprite_layer, out);
        return;
    }
    bitmap_resize(out, canvas->width * LETTER_WIDTH, canvas->height * LETTER_HEIGHT);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            paint_cell(out, x * LETTER_WIDTH, y * LETTER_HEIGHT,
                       terminal_cell_for(&canvas->display, *canvas_cell(canvas, x, y)));
}
