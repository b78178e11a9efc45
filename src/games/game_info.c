/* Draws the logo, footers and counters that all the games share. */
#include "games/game_info.h"

#include <inttypes.h>
#include <string.h>

enum { LOGO_WIDTH = 4, LOGO_HEIGHT = 5, SPACE_WIDTH = 3 };

/* Each hexadecimal digit holds the pixels of one row of a letter, starting from the top. */
static const uint32_t letters['Z' - 'A' + 1] = {
    0x69f99, 0xe9e9e, 0x78887, 0xe999e, 0xf8e8f, 0xf8e88, 0x78b97, 0x99f99, 0xe444e,
    0x11196, 0x9aca9, 0x8888f, 0x9ff99, 0x9db99, 0x69996, 0xe9e88, 0x699b7, 0xe9e99,
    0x7861e, 0xe4444, 0x99996, 0x999a4, 0x99ff9, 0x99699, 0xaa444, 0xf168f,
};

static int letter_width(char letter)
{
    return strchr("ITY", letter) ? LOGO_WIDTH - 1 : LOGO_WIDTH;
}

static int advance(char letter)
{
    return letter == ' ' ? SPACE_WIDTH : letter_width(letter) + 1;
}

static bool letter_has(char letter, int x, int y)
{
    return letter >= 'A' && letter <= 'Z' &&
           letters[letter - 'A'] >> (LOGO_WIDTH * (LOGO_HEIGHT - y) - 1 - x) & 1;
}

static void draw_letter(Canvas *canvas, int left, int top, char letter, const Colour *shades,
                        int zoom)
{
    /* Half blocks give twice as many rows. The extra rows lengthen the letter's upright strokes. */
    static const int stretched[] = {0, 1, 1, 2, 3, 3, 3, 4};
    enum { ROWS = sizeof stretched / sizeof *stretched };
    for (int x = 0; x < LOGO_WIDTH; x++) {
        if (!canvas->display.utf8) {
            for (int y = 0; y < LOGO_HEIGHT; y++)
                if (letter_has(letter, x, y))
                    canvas_put(canvas, left + x, top + y, '#',
                               (Style){shades[y * 4 / LOGO_HEIGHT], INK_BLACK});
            continue;
        }
        for (int y = 0; y < ROWS * zoom; y++)
            for (int i = 0; i < zoom && letter_has(letter, x, stretched[y / zoom]); i++)
                canvas_pixel(canvas, left + x * zoom + i, 2 * top + zoom + y, shades[y / zoom / 2]);
    }
}

int logo_height(const Canvas *canvas, Rect area)
{
    bool roomy = canvas->display.utf8 && area.width >= 150 && area.height >= 2 * POSTER_HEIGHT;
    return roomy ? 2 * LOGO_HEIGHT : LOGO_HEIGHT;
}

void draw_logo(Canvas *canvas, Rect area, int y, const char *title, const Colour shades[static 4])
{
    int width = -1;
    for (const char *letter = title; *letter; letter++)
        width += advance(*letter);
    if (width > area.width) {
        int x = area.x + (area.width - 2 * (int)strlen(title) + 1) / 2;
        for (; *title; title++, x += 2)
            canvas_mark(canvas, x, y + LOGO_HEIGHT / 2, (uint8_t)*title, shades[1]);
        return;
    }
    int zoom = logo_height(canvas, area) / LOGO_HEIGHT;
    for (int x = area.x + (area.width - zoom * width) / 2; *title; x += zoom * advance(*title++))
        draw_letter(canvas, x, y, *title, shades, zoom);
}

const char *hint_within(const View *view, int columns)
{
    const ViewText *text = &view->text;
    return text->fit_hint ? text->fit_hint(text->hint_context, columns) : text->hint;
}

void draw_footer(Canvas *canvas, Rect row, const View *view, Colour paper)
{
    canvas_clip(canvas, row);
    const char *hint = hint_within(view, row.width - 2);
    if (hint) {
        canvas_keys(canvas, row.x + 1, row.y, (Style){INK_SILVER, paper}, INK_GOLD, hint);
        canvas->hint_area = (Rect){row.x + 1, row.y, keys_length(hint), 1};
    }
    if (view->text.caption)
        canvas_printf(canvas, row.x + row.width - utf8_length(view->text.caption) - 2, row.y,
                      (Style){INK_LEMON, paper}, " %s", view->text.caption);
    canvas_unclip(canvas);
}

int draw_counter(Canvas *canvas, int x, int y, const char *label, uint64_t value, int digits)
{
    x = canvas_text(canvas, x, y, (Style){INK_TAN, INK_BLACK}, label);
    return canvas_printf(canvas, x, y, (Style){INK_WHITE, INK_BLACK}, " %-*" PRIu64, digits, value);
}

unsigned flicker_count(const DisplayMode *display, Nanos time)
{
    return display->calm ? 0 : (unsigned)(time / (340 * MILLISECOND));
}
