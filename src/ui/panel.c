#include "ui/panel.h"

#include "base/numbers.h"

#include <string.h>

Rect draw_box(Canvas *canvas, Rect area, const char *title)
{
    Style frame = {INK_TAN, INK_BLACK};
    int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
    canvas_fill(canvas, area, U'│', frame);
    canvas_fill(canvas, (Rect){area.x + 1, area.y, area.width - 2, area.height}, U'─', frame);
    canvas_fill(canvas, (Rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2}, ' ',
                STYLE_TEXT);
    canvas_put(canvas, area.x, area.y, U'┌', frame);
    canvas_put(canvas, right, area.y, U'┐', frame);
    canvas_put(canvas, area.x, bottom, U'└', frame);
    canvas_put(canvas, right, bottom, U'┘', frame);
    if (*title)
        canvas_printf(canvas, area.x + (area.width - utf8_length(title)) / 2 - 1, area.y,
                      (Style){INK_WHITE, INK_BLACK}, " %s ", title);
    return (Rect){area.x + 2, area.y + 1, area.width - 4, area.height - 2};
}

Rect draw_panel(Canvas *canvas, int inner_width, int inner_height, const char *title)
{
    return draw_box(
        canvas, canvas_centred(canvas, min_int(inner_width + 4, canvas->width), inner_height + 2),
        title);
}

void draw_wrapped(Canvas *canvas, Rect area, Style style, const char *text)
{
    for (int y = area.y; *text && y < area.y + area.height; y++) {
        const char *end = text, *last_space = NULL;
        for (int length = 0; *end && length < area.width; length++) {
            utf8_next(&end);
            last_space = *end == ' ' ? end : last_space;
        }
        if (*end && last_space)
            end = last_space;
        canvas_fill(canvas, (Rect){area.x, y, area.width, 1}, ' ', style);
        canvas_printf(canvas, area.x, y, style, "%.*s", (int)(end - text), text);
        text = end + strspn(end, " ");
    }
}

void draw_keys(Canvas *canvas, int x, int y, const char *text)
{
    for (bool in_key = false; *text;) {
        uint32_t glyph = utf8_next(&text);
        if (glyph == (in_key ? ']' : '['))
            in_key = !in_key;
        else
            canvas_put(canvas, x++, y, glyph, in_key ? STYLE_KEY : STYLE_TEXT);
    }
}

void draw_keys_centred(Canvas *canvas, Rect area, int y, const char *text)
{
    int length = utf8_length(text);
    for (const char *mark = text; (mark = strchr(mark, '[')); mark++)
        length -= 2;
    draw_keys(canvas, area.x + max_int(area.width - length, 0) / 2, y, text);
}
