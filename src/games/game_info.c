/* Draws the footers and counters that all the games share. */
#include "games/game_info.h"

#include <inttypes.h>

Phrase score_in_words(const GameInfo *info, uint64_t score)
{
    return phrase_of("%" PRIu64 " %s%s", score, info->score_unit, score == 1 ? "" : "s");
}

const char *hint_within(const View *view, int columns)
{
    const ViewText *text = &view->text;
    return text->fit_hint ? text->fit_hint(text->hint_context, columns) : text->hint;
}

void draw_hint(Canvas *canvas, Rect row, const View *view, Colour paper)
{
    const char *hint = hint_within(view, row.width - 2);
    if (!hint)
        return;
    canvas_clip(canvas, row);
    canvas_keys(canvas, row.x + 1, row.y, (Style){INK_SILVER, paper}, INK_GOLD, hint);
    canvas->hint_area = (Rect){row.x + 1, row.y, keys_length(hint), 1};
    canvas_unclip(canvas);
}

void draw_footer(Canvas *canvas, Rect row, const View *view, Colour paper)
{
    draw_hint(canvas, row, view, paper);
    canvas_clip(canvas, row);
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
