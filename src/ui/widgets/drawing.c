/* Lines, wrapped text and boxes. */
#include "ui/widgets/drawing.h"

#include "base/numbers.h"

#include <ctype.h>
#include <string.h>

/* Draws the text up to `end`, and marks it as cut if it is too long or `more_follows`. */
static void draw_part(Canvas *canvas, Rect area, Style style, const char *text, const char *end,
                      bool more_follows)
{
    if (area.height < 1 || area.width < 1)
        return;
    int column = 0;
    while (text < end && column < area.width)
        canvas_put(canvas, area.x + column++, area.y, utf8_next(&text), style);
    if (text < end || more_follows)
        canvas_put(canvas, area.x + min_int(column, area.width - 1), area.y, U'…', style);
}

void draw_line(Canvas *canvas, Rect area, Style style, const char *text)
{
    draw_part(canvas, area, style, text, text + strlen(text), false);
}

void draw_line_centred(Canvas *canvas, Rect area, Style style, const char *text)
{
    int margin = max_int(area.width - utf8_length(text), 0) / 2;
    draw_line(canvas, (Rect){area.x + margin, area.y, area.width - margin, area.height}, style,
              text);
}

const char *wrap_row(const char *text, int width, const char **next)
{
    const char *end = text, *last_space = NULL;
    for (int length = 0; *end && *end != '\n' && length < max_int(width, 1); length++) {
        utf8_next(&end);
        last_space = *end == ' ' ? end : last_space;
    }
    if (*end && *end != '\n' && last_space)
        end = last_space;
    *next = end + strspn(end, " ");
    *next += **next == '\n';
    return end;
}

int wrapped_height(const char *text, int width)
{
    int rows = 0;
    for (; *text; rows++)
        wrap_row(text, width, &text);
    return rows;
}

int draw_wrapped(Canvas *canvas, Rect area, Style style, const char *text)
{
    int row = 0;
    for (const char *next; *text && row < area.height; text = next, row++) {
        const char *end = wrap_row(text, area.width, &next);
        draw_part(canvas, row_of(area, row), style, text, end, *next && row == area.height - 1);
    }
    return row;
}

Rect draw_box(Canvas *canvas, Rect area, const char *title)
{
    int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
    canvas_fill(canvas, area, U'│', STYLE_HEADING);
    canvas_fill(canvas, (Rect){area.x + 1, area.y, area.width - 2, area.height}, U'─',
                STYLE_HEADING);
    canvas_fill(canvas, (Rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2}, ' ',
                STYLE_TEXT);
    canvas_put(canvas, area.x, area.y, U'┌', STYLE_HEADING);
    canvas_put(canvas, right, area.y, U'┐', STYLE_HEADING);
    canvas_put(canvas, area.x, bottom, U'└', STYLE_HEADING);
    canvas_put(canvas, right, bottom, U'┘', STYLE_HEADING);
    if (*title)
        draw_line_centred(canvas, (Rect){area.x + 1, area.y, area.width - 2, 1}, STYLE_BRIGHT,
                          phrase_of(" %s ", title).text);
    return (Rect){area.x + 2, area.y + 1, area.width - 4, area.height - 2};
}

void draw_part_of(Canvas *canvas, int x, int y, const Canvas *from, Rect part)
{
    for (int row = 0; row < part.height; row++)
        for (int column = 0; column < part.width; column++)
            if (rect_holds(canvas->clip, x + column, y + row))
                *canvas_cell(canvas, x + column, y + row) =
                    *canvas_cell(from, part.x + column, part.y + row);
}

Problem as_sentence(const char *message)
{
    Problem sentence;
    size_t length = strlen(message);
    bool is_ended = length == 0 || strchr(".!?", message[length - 1]);
    problem_set(&sentence, "%s%s", message, is_ended ? "" : ".");
    /* A file's name or an option at the start keeps its own spelling. */
    if (message[strspn(message, "abcdefghijklmnopqrstuvwxyz'")] == ' ')
        sentence.text[0] = (char)toupper((unsigned char)sentence.text[0]);
    return sentence;
}
