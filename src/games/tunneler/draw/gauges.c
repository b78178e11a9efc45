/* Draws the two rows under a player's window, and the large gauges that a big screen may have. */
#include "base/numbers.h"
#include "games/tunneler/draw/picture.h"

enum { LEAST_LIVES_WIDTH = 4 /* as in "1♥3 " */, LIVES_WIDTH = 7 /* and a name */, LEAST_NAME = 4 };

/* Returns how many of a gauge's parts are filled. It is empty only when nothing is left. */
static int parts_filled(int value, int parts)
{
    return (max_int(value, 0) * parts + FULL - 1) / FULL;
}

static void draw_gauge(Canvas *canvas, Rect area, const char *label, int value, Colour colour)
{
    static const uint_least32_t halves[2][4] = {U"-##", U"·▌█"};
    int x = canvas_text(canvas, area.x, area.y, STYLE_LABEL, label) + 1;
    int width = area.x + area.width - x;
    int filled = parts_filled(value, 2 * width);
    for (int i = 0; i < width; i++)
        canvas_put(canvas, x + i, area.y,
                   halves[canvas->display.utf8][clamp_int(filled - 2 * i, 0, 2)],
                   (Style){colour, INK_PANEL});
}

/* Each tank's number stands on its colour. The player's own tank comes first. */
static void draw_everyones_lives(Canvas *canvas, Rect row, const Tunneler *game, const View *view,
                                 int seat)
{
    int name_room = row.width / game->tank_count - LIVES_WIDTH, x = row.x;
    for (int i = 0; i < game->tank_count; i++) {
        int other = (seat + i) % game->tank_count;
        Phrase name = phrase_of(" %s", seat_name(game, view, other));
        const char *end = name.text;
        for (int kept = 0; kept <= name_room && *end; kept++)
            utf8_next(&end);
        name.text[end - name.text] = '\0';
        canvas_put(canvas, x++, row.y, (uint32_t)('1' + other),
                   (Style){INK_BLACK, colours_of(game, other).hull});
        if (name_room >= LEAST_NAME)
            x = canvas_printf(canvas, x, row.y, STYLE_LABEL, "%s ", name.text);
        x = canvas_printf(canvas, x, row.y, STYLE_VALUE, "♥%d", game->tanks[other].lives);
        x += name_room >= 0 ? 2 : 1;
    }
}

void draw_gauges(Canvas *canvas, Rect area, const Tunneler *game, const View *view, int seat)
{
    const Tank *tank = &game->tanks[seat];
    fill_panel(canvas, area);
    int margin = area.width >= ROOMY_STATUS;
    Rect row = {area.x + margin, area.y, area.width - 2 * margin, 1};
    int half = row.width / 2;
    canvas_clip(canvas, area);
    draw_gauge(canvas, (Rect){row.x, row.y, half - 1, 1}, "Energy", tank->energy,
               tank->energy < LOW_ENERGY ? INK_RED : COLOUR(220, BASIC_BROWN));
    draw_gauge(canvas, (Rect){row.x + half, row.y, row.width - half, 1}, "Shield", tank->shield,
               INK_SHIELD);
    row.y++;
    if (has_aid(view, AID_HOMING))
        draw_homing(canvas, &row, tank, row.width - LEAST_LIVES_WIDTH * game->tank_count);
    draw_everyones_lives(canvas, row, game, view, seat);
    canvas_unclip(canvas);
}

/* The gauge runs along the area's longer side. A character is twice as tall as it is wide. */
static void draw_large_gauge(Canvas *canvas, Rect area, const char *label, int value, Colour colour)
{
    fill_panel(canvas, area);
    Phrase title = phrase_of("%s %3d%%", label, parts_filled(value, 100));
    if (utf8_length(title.text) > area.width)
        title = phrase_of("%c%3d%%", label[0], parts_filled(value, 100));
    canvas_text_centred(canvas, area, area.y, STYLE_VALUE, title.text);

    Rect bar = {area.x + 1, area.y + 1, area.width - 2, area.height - 1}, filled = bar;
    if (bar.width > 2 * bar.height) {
        filled.width = parts_filled(value, bar.width);
    } else {
        filled.height = parts_filled(value, bar.height);
        filled.y += bar.height - filled.height;
    }
    Style style = {colour, INK_PANEL};
    canvas_fill(canvas, bar, canvas->display.utf8 ? U'·' : '-', style);
    canvas_fill(canvas, filled, canvas->display.utf8 ? U'█' : '#', style);
}

/* These are darker than the small gauges, so that they do not draw the eye from the tank. */
void draw_large_gauges(Canvas *canvas, Rect energy, Rect shield, const Tank *tank)
{
    draw_large_gauge(canvas, energy, "Energy", tank->energy,
                     tank->energy < LOW_ENERGY ? INK_RED : COLOUR(142, BASIC_BROWN));
    draw_large_gauge(canvas, shield, "Shield", tank->shield, COLOUR(30, BASIC_CYAN));
}
