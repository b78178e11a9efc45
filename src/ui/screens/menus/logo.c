/* Draws a name in the largest letters that fit. */
#include "ui/screens/menus/logo.h"

#include <ctype.h>
#include <string.h>

enum { LETTER_COLUMNS = 4, LETTER_ROWS = LOGO_ROWS, SPACE_WIDTH = 2, LEAST_ROWS_FOR_ZOOM = 25 };

/* Each hexadecimal digit holds the pixels of one row of a letter, starting from the top. */
static const uint32_t letters['Z' - 'A' + 1] = {
    0x69f99, 0xe9e9e, 0x78887, 0xe999e, 0xf8e8f, 0xf8e88, 0x78b97, 0x99f99, 0xe444e,
    0x11196, 0x9aca9, 0x8888f, 0x9ff99, 0x9db99, 0x69996, 0xe9e88, 0x699b7, 0xe9e99,
    0x7861e, 0xe4444, 0x99996, 0x999a4, 0x99ff9, 0x99699, 0xaa444, 0xf168f,
};

/* Half blocks give twice as many rows. The extra rows lengthen the letters' upright strokes. */
static const int stretched_rows[] = {0, 1, 1, 2, 3, 3, 3, 4};
enum { PIXEL_ROWS = sizeof stretched_rows / sizeof *stretched_rows };

typedef struct {
    int zoom;     /* 0 for plain letters */
    bool is_bold; /* the upright strokes are twice as wide */
} Font;

static bool is_narrow(int letter)
{
    return strchr("ITY", letter);
}

static int column_width(Font font, int letter, int column)
{
    if (letter == ' ')
        return column < SPACE_WIDTH ? font.zoom : 0;
    if (is_narrow(letter))
        return column < LETTER_COLUMNS - 1 ? font.zoom * (1 + font.is_bold) : 0;
    bool is_outer = column == 0 || column == LETTER_COLUMNS - 1;
    return font.zoom * (1 + (font.is_bold && is_outer));
}

static int name_width(Font font, const char *name)
{
    int width = -font.zoom;
    for (; *name; name++, width += font.zoom)
        for (int column = 0; column < LETTER_COLUMNS; column++)
            width += column_width(font, toupper((unsigned char)*name), column);
    return width;
}

static Font choose_font(const Canvas *canvas, Rect area, const char *name)
{
    static const Font fonts[] = {{2, true}, {2, false}, {1, true}, {1, false}};
    for (size_t i = 0; i < sizeof fonts / sizeof *fonts; i++) {
        bool is_huge = fonts[i].zoom > 1;
        if (is_huge && (!canvas->display.utf8 || area.height < LEAST_ROWS_FOR_ZOOM))
            continue;
        if (name_width(fonts[i], name) + 2 <= area.width && area.height >= LETTER_ROWS)
            return fonts[i];
    }
    return (Font){0};
}

int logo_height(const Canvas *canvas, Rect area, const char *name)
{
    Font font = choose_font(canvas, area, name);
    return font.zoom ? font.zoom * LETTER_ROWS : 1;
}

static bool letter_has(int letter, int column, int row)
{
    return letter >= 'A' && letter <= 'Z' &&
           letters[letter - 'A'] >> (LETTER_COLUMNS * (LETTER_ROWS - row) - 1 - column) & 1;
}

/* Draws one column of a letter, at the top left of `place` and as wide as it. */
static void draw_column(Canvas *canvas, Rect place, int zoom, int letter, int column,
                        const Colour *shades)
{
    if (!canvas->display.utf8) {
        for (int row = 0; row < LETTER_ROWS; row++)
            if (letter_has(letter, column, row))
                canvas_fill(canvas, (Rect){place.x, place.y + row, place.width, 1}, '#',
                            (Style){shades[row * LOGO_SHADES / LETTER_ROWS], INK_BLACK});
        return;
    }
    for (int y = 0; y < PIXEL_ROWS * zoom; y++)
        for (int x = 0; x < place.width && letter_has(letter, column, stretched_rows[y / zoom]);
             x++)
            canvas_pixel(canvas, place.x + x, 2 * place.y + zoom + y,
                         shades[y / zoom * LOGO_SHADES / PIXEL_ROWS]);
}

static void draw_letters(Canvas *canvas, Rect place, Font font, const char *name,
                         const Colour *shades)
{
    for (; *name; name++, place.x += font.zoom)
        for (int column = 0; column < LETTER_COLUMNS; column++, place.x += place.width) {
            int letter = toupper((unsigned char)*name);
            place.width = column_width(font, letter, column);
            draw_column(canvas, place, font.zoom, letter, column, shades);
        }
}

static void draw_plain_letters(Canvas *canvas, Rect area, const char *name, Colour ink)
{
    Style style = {ink, INK_BLACK};
    canvas_fill(canvas, (Rect){area.x, area.y, area.width, 1}, ' ', style);
    for (int x = area.x + (area.width - 2 * (int)strlen(name) + 1) / 2; *name; name++, x += 2)
        canvas_put(canvas, x, area.y, (uint32_t)toupper((unsigned char)*name), style);
}

void logo_draw(Canvas *canvas, Rect area, const char *name, const Colour shades[static LOGO_SHADES])
{
    Font font = choose_font(canvas, area, name);
    if (!font.zoom) {
        draw_plain_letters(canvas, area, name, shades[1]);
        return;
    }
    int width = name_width(font, name), margin = 2 * font.zoom;
    Rect place = {area.x + (area.width - width) / 2, area.y, width, font.zoom * LETTER_ROWS};
    canvas_fill(canvas, (Rect){place.x - margin, place.y, width + 2 * margin, place.height}, ' ',
                (Style){INK_SILVER, INK_BLACK});
    draw_letters(canvas, place, font, name, shades);
}
