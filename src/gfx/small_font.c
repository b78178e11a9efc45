/* The small font's glyphs, and the code that turns runs of text into sprites. */
#include "gfx/small_font.h"

#include "base/numbers.h"
#include "gfx/terminal_cell.h"

enum { STROKES = 3, STROKE_ROWS = 7, LONGEST_RUN = 16 };

/* Each glyph has one octal digit for each row, from the top. */
/* clang-format off */
static const uint32_t ascii['~' - ' ' + 1] = {
    00000000, 02222020, 05500000, 00575750, 02363620, 05122450, 02527530, 02200000, /*   ! " # $ % & ' */
    01222210, 04222240, 00525000, 00027200, 00000024, 00007000, 00000020, 01122440, /* ( ) *  + , - . slash */
    07555570, 02622270, 06112470, 06121160, 05557110, 07461160, 03475570, 07112220, /* 0 1 2 3 4 5 6 7 */
    07575570, 07557160, 00020020, 00020024, 00124210, 00070700, 00421240, 06112020, /* 8 9 : ; < = > ? */
    02577430, 02557550, 06565560, 03444430, 06555560, 07464470, 07464440, 03445530, /* @ A B C D E F G */
    05575550, 07222270, 01111520, 05565550, 04444470, 05775550, 06555550, 02555520, /* H I J K L M N O */
    06556440, 02555630, 06556550, 03421160, 07222220, 05555570, 05555220, 05557750, /* P Q R S T U V W */
    05522550, 05552220, 07122470, 03222230, 04422110, 06222260, 02500000, 00000007, /* X Y Z [ \ ] ^ _ */
    04200000, 00035530, 04465560, 00034430, 01135530, 00037430, 01272220, 00035716, /* ` a b c d e f g */
    04465550, 02062270, 01011152, 04456550, 06222270, 00077550, 00065550, 00025520, /* h i j k l m n o */
    00065564, 00035531, 00056440, 00036160, 00272230, 00055530, 00055520, 00055770, /* p q r s t u v w */
    00052250, 00055316, 00071270, 03262230, 02222220, 06232260, 00036000, /* x y z { | } ~ */
};
static const uint_least32_t symbol_glyphs[] = U"◄►▲▼←→↑↓↖↗↙↘·≈♪♥☻…•";
static const uint32_t symbols[] = {
    00137310, 00467640, 00022770, 00077220, 00247420, 00217120, 02722220, 02222720, /* ◄ ► ▲ ▼ ← → ↑ ↓ */
    00765110, 00735440, 00115670, 00445370, 00002000, 00360360, 02322660, 00057720, /* ↖ ↗ ↙ ↘ · ≈ ♪ ♥ */
    00772750, 00000050, 00077700, /* ☻ … • */
};

/* These fill their cell to its edges, with up to two bars. */
static const struct {
    uint32_t glyph;
    Rect bars[2];
} blocks[] = {
    {U'█', {{0, 0, 4, 8}}}, {U'▄', {{0, 4, 4, 4}}}, {U'▀', {{0, 0, 4, 4}}}, {U'▌', {{0, 0, 2, 8}}},
    {U'─', {{0, 4, 4, 1}}}, {U'━', {{0, 3, 4, 2}}}, {U'│', {{2, 0, 1, 8}}},
    {U'┌', {{2, 4, 2, 1}, {2, 4, 1, 4}}}, {U'┐', {{0, 4, 2, 1}, {2, 4, 1, 4}}},
    {U'└', {{2, 4, 2, 1}, {2, 0, 1, 4}}}, {U'┘', {{0, 4, 3, 1}, {2, 0, 1, 4}}},
};
/* clang-format on */

static uint32_t strokes_of(uint32_t glyph)
{
    for (int i = 0; i < COUNT_OF(symbols); i++)
        if (symbol_glyphs[i] == glyph)
            return symbols[i];
    return ascii[(glyph <= '~' ? glyph : '?') - ' '];
}

void paint_glyph(const Bitmap *bitmap, int left, int top, uint32_t glyph, Rgb ink)
{
    uint32_t strokes = strokes_of(glyph);
    for (int i = 0; i < STROKES * STROKE_ROWS; i++)
        if (strokes >> (STROKES * STROKE_ROWS - 1 - i) & 1)
            bitmap_put(bitmap, left + i % STROKES, top + i / STROKES, ink);
}

static void paint_character(const Bitmap *bitmap, int left, Cell cell)
{
    Rgb ink = colour_rgb(cell.style.ink);
    if (cell.style.paper != INK_CLEAR)
        bitmap_fill(bitmap, (Rect){left, 0, LETTER_WIDTH, LETTER_HEIGHT},
                    colour_rgb(cell.style.paper));
    for (int i = 0; i < COUNT_OF(blocks); i++)
        if (blocks[i].glyph == cell.glyph) {
            for (const Rect *bar = blocks[i].bars; bar < blocks[i].bars + 2; bar++)
                bitmap_fill(bitmap, (Rect){left + bar->x, bar->y, bar->width, bar->height}, ink);
            return;
        }
    if (cell.style.paper == INK_CLEAR) /* a shadow, so that it reads on anything */
        paint_glyph(bitmap, left + 1, 2, cell.glyph, 0);
    paint_glyph(bitmap, left, 1, cell.glyph, ink);
}

static bool is_clear(const Cell *cell)
{
    return cell->glyph == ' ' && cell->style.paper == INK_CLEAR;
}

/* Places one run of characters, and returns its length. Runs are short because one that changes is
 * painted and sent whole. */
static int place_run(SpriteLayer *sprite_layer, int x, int y)
{
    const Cell *cells = canvas_cell(&sprite_layer->small_text, x, y);
    uint64_t key = SPRITE_KEY(SPRITE_SMALL_TEXT);
    int length = 0;
    while (length < LONGEST_RUN && x + length < sprite_layer->small_text.width &&
           !is_clear(&cells[length])) {
        Cell cell = cells[length++];
        sprite_key_add(&key, (uint64_t)cell.style.ink << 32 | cell.style.paper);
        sprite_key_add(&key, cell.glyph);
    }
    Rect area = {x * LETTER_WIDTH, y * LETTER_HEIGHT, length * LETTER_WIDTH, LETTER_HEIGHT};
    const Bitmap *bitmap = sprite_layer_place(sprite_layer, key, area, LAYER_SMALL_TEXT);
    for (int i = 0; bitmap && i < length; i++)
        paint_character(bitmap, i * LETTER_WIDTH, cells[i]);
    return length;
}

void place_small_text(Canvas *canvas)
{
    SpriteLayer *sprite_layer = canvas->sprite_layer;
    const Canvas *small_text = &sprite_layer->small_text;
    canvas->player_area = sprite_layer_cells_under(sprite_layer, small_text->player_area);
    canvas->hint_area = sprite_layer_cells_under(sprite_layer, small_text->hint_area);
    canvas->spare_row =
        sprite_layer_cells_under(sprite_layer, (Rect){0, small_text->spare_row, 1, 1}).y;
    sprite_layer->clip = (Rect){0, 0, sprite_layer->width, sprite_layer->height};
    for (int y = 0; y < small_text->height; y++)
        for (int x = 0; x < small_text->width;)
            x += is_clear(canvas_cell(small_text, x, y)) ? 1 : place_run(sprite_layer, x, y);
}
