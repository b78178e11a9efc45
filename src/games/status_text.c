/* Draws counters, keys and messages for the games' pictures. */
#include "games/status_text.h"

#include "base/numbers.h"
#include "gfx/pixel_art.h"
#include "gfx/terminal_cell.h"

#include <string.h>

enum { MOST_HEARTS = 5, CAPTION_WIDTH = 16, LEAST_HINT_WIDTH = 34 };

void fill_panel(Canvas *canvas, Rect area)
{
    SpriteLayer *sprite_layer = sprites_under(canvas);
    if (!sprite_layer) {
        canvas_fill(canvas, area, ' ', STYLE_VALUE);
        return;
    }
    sprite_layer->clip = in_pixels(canvas_bounds(canvas));
    place_block(sprite_layer, in_pixels(area), colour_rgb(INK_PANEL), 0);
}

/* Moves the start of a row on to a column, and past a gap. */
static void use_row_up_to(const Canvas *canvas, Rect *row, int x)
{
    x += canvas->width >= ROOMY_STATUS ? 2 : 1;
    row->width -= x - row->x;
    row->x = x;
}

void draw_counter(Canvas *canvas, Rect *row, const char *label, const char *value)
{
    if (utf8_length(label) + 1 + utf8_length(value) > row->width)
        return;
    int x = canvas_printf(canvas, row->x, row->y, STYLE_LABEL, "%s ", label);
    use_row_up_to(canvas, row, canvas_text(canvas, x, row->y, STYLE_VALUE, value));
}

void draw_lives(Canvas *canvas, Rect *row, unsigned lives)
{
    Style style = {COLOUR(203, BASIC_BRIGHT_RED), INK_PANEL};
    int x = row->x;
    if (!canvas->display.utf8 || lives == 0) {
        draw_counter(canvas, row, "Lives", phrase_of("%u", lives).text);
        return;
    }
    if (lives > MOST_HEARTS)
        x = canvas_printf(canvas, x, row->y, style, "♥x%u", lives);
    for (unsigned i = 0; i < lives && lives <= MOST_HEARTS; i++)
        x = canvas_text(canvas, x, row->y, style, "♥");
    use_row_up_to(canvas, row, x);
}

void draw_at_end(Canvas *canvas, Rect *row, int room, Colour ink, const char *text)
{
    int length = utf8_length(text);
    canvas_text(canvas, row->x + row->width - length, row->y, (Style){ink, INK_PANEL}, text);
    row->width -= max_int(room, length + 1);
}

void draw_key_line(Canvas *canvas, Rect row, Rect other_row, const View *view)
{
    const ViewText *text = &view->text;
    bool has_room = row.width >= LEAST_HINT_WIDTH + CAPTION_WIDTH;
    draw_at_end(canvas, has_room ? &row : &other_row, CAPTION_WIDTH, INK_LABEL,
                text->caption ? text->caption : "");
    const char *hint = text->fit_hint ? text->fit_hint(text->hint_context, row.width) : text->hint;
    if (!hint)
        return;
    canvas_clip(canvas, row);
    canvas_keys(canvas, row.x, row.y, (Style){INK_SILVER, INK_PANEL}, INK_KEY, hint);
    canvas->hint_area = (Rect){row.x, row.y, min_int(keys_length(hint), row.width), 1};
    canvas_unclip(canvas);
}

/* Takes the words that fit in a width from the start of the text, but always at least one. */
static Phrase take_line(const char **text, int width)
{
    Phrase line = phrase_of("%s", *text);
    for (char *space; keys_length(line.text) > width && (space = strrchr(line.text, ' '));)
        *space = '\0';
    *text += strlen(line.text);
    *text += strspn(*text, " ");
    return line;
}

int message_height(const char *text, int width)
{
    int rows = 0;
    for (; *text; rows++)
        take_line(&text, width);
    return rows;
}

int draw_message(Canvas *canvas, Rect area, Style style, const char *text)
{
    Colour key_ink = style.ink == INK_WHITE ? COLOUR(228, BASIC_WHITE) : INK_BLOOD;
    int rows = 0, widest = 0;
    for (const char *rest = text; *rest;)
        widest = max_int(widest, keys_length(take_line(&rest, area.width).text));
    int width = min_int(widest + 2, area.width);
    for (; *text; rows++) {
        Phrase line = take_line(&text, area.width);
        canvas_fill(canvas, (Rect){area.x + (area.width - width) / 2, area.y + rows, width, 1}, ' ',
                    style);
        canvas_keys(canvas, area.x + max_int(area.width - keys_length(line.text), 0) / 2,
                    area.y + rows, style, key_ink, line.text);
    }
    return rows;
}
