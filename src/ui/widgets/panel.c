/* Frames, wrapped text and hints. */
#include "ui/widgets/panel.h"

#include "base/numbers.h"

#include <inttypes.h>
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

Rect draw_panel_in(Canvas *canvas, Rect room, int inner_width, int inner_height, const char *title)
{
    Rect frame = canvas_centred(canvas, min_int(inner_width + 4, canvas->width), inner_height + 2);
    frame.y = max_int(min_int(frame.y, room.y + room.height - frame.height), room.y);
    return draw_box(canvas, frame, title);
}

Rect draw_panel(Canvas *canvas, int inner_width, int inner_height, const char *title)
{
    return draw_panel_in(canvas, canvas_bounds(canvas), inner_width, inner_height, title);
}

const char *wrap_end(const char *text, int width)
{
    const char *end = text, *last_space = NULL;
    for (int length = 0; *end && *end != '\n' && length < max_int(width, 1); length++) {
        utf8_next(&end);
        last_space = *end == ' ' ? end : last_space;
    }
    return *end && *end != '\n' && last_space ? last_space : end;
}

void draw_wrapped(Canvas *canvas, Rect area, Style style, const char *text)
{
    for (int y = area.y; *text && y < area.y + area.height; y++) {
        const char *end = wrap_end(text, area.width);
        canvas_fill(canvas, (Rect){area.x, y, area.width, 1}, ' ', style);
        canvas_printf(canvas, area.x, y, style, "%.*s", (int)(end - text), text);
        text = end + strspn(end, " \n");
    }
}

void draw_keys(Canvas *canvas, int x, int y, const char *text)
{
    canvas_keys(canvas, x, y, STYLE_TEXT, STYLE_KEY.ink, text);
}

void draw_keys_centred(Canvas *canvas, Rect area, int y, const char *text)
{
    draw_keys(canvas, area.x + max_int(area.width - keys_length(text), 0) / 2, y, text);
}

void draw_progress(Canvas *canvas, uint64_t done, uint64_t total)
{
    enum { WIDTH = 30 };
    canvas_unclip(canvas);
    Rect inside = draw_panel(canvas, WIDTH, 3, "WORKING");
    if (total > 0 && done <= total) {
        canvas_fill(canvas, (Rect){inside.x, inside.y, WIDTH - 5, 1}, U'░', STYLE_DIM);
        canvas_fill(canvas, (Rect){inside.x, inside.y, (int)(done * (WIDTH - 5) / total), 1}, U'█',
                    STYLE_KEY);
        canvas_printf(canvas, inside.x + WIDTH - 4, inside.y, STYLE_TEXT, "%3d%%",
                      (int)(100 * done / total));
    } else {
        canvas_printf(canvas, inside.x + 4, inside.y, STYLE_TEXT, "%12" PRIu64 " so far", done);
    }
    draw_keys_centred(canvas, inside, inside.y + 2, "[Esc] stops it");
}
