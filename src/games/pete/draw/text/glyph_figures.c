/* Draws Pete and the creatures at one or two characters a cell. */
#include "games/pete/draw/picture.h"

static int left_of(const MineViewport *viewport, const Figure *figure)
{
    return viewport->x + figure_character(figure, viewport->scale);
}

static int row_of(const MineViewport *viewport, const Figure *figure)
{
    return viewport->y + rounded_onwards(figure_y(figure), STEPS_A_MOVE, way_down(figure->way));
}

static void draw_figure(const MineViewport *viewport, const Figure *figure, const char *glyphs,
                        Style style)
{
    for (int i = 0; i < (int)viewport->scale; i++)
        canvas_put(viewport->canvas, left_of(viewport, figure) + i, row_of(viewport, figure),
                   utf8_next(&glyphs), style);
}

static void draw_sinking_pete(const MineViewport *viewport, const Pete *game)
{
    static const char *const blocks[] = {"xx", "▇▇", "▆▆", "▄▄", "▃▃", "▁▁"};
    static const char *const plain[] = {"XX", "XX", "xx", "xx", "..", "__"};
    enum { PARTS = 6 };
    int sunk = parts_sunk(game, PARTS);
    if (sunk == PARTS)
        return;
    Figure pete = pete_as_shown(game);
    Colour ground = is_water(ground_at(&game->mine, pete.cell)) ? INK_WATER : INK_BLACK;
    draw_figure(viewport, &pete, (viewport->canvas->display.utf8 ? blocks : plain)[sunk],
                sunk == 0 ? (Style){INK_BLACK, INK_PETE} : (Style){INK_PETE, ground});
}

void draw_glyph_ghost(const MineViewport *viewport, const Figure *pete, char badge)
{
    Style style = {INK_GHOST, INK_BLACK}; /* unlike a creature or Pete, it is not solid */
    bool wide = viewport->scale == SCALE_WIDE;
    draw_figure(viewport, pete, !wide ? "g" : viewport->canvas->display.utf8 ? "☺░" : "g:", style);
    if (badge)
        canvas_put(viewport->canvas, left_of(viewport, pete) + wide, row_of(viewport, pete),
                   (uint8_t)badge, style);
}

void draw_glyph_pete(const MineViewport *viewport, const Figure *pete)
{
    /* Pete's pick, in ASCII and then in Unicode. Each way has a raised and a swung character. */
    static const uint_least32_t picks[2][WAYS][3] = {
        {[WAY_UP] = U"/T", [WAY_DOWN] = U"\\!", [WAY_LEFT] = U"\\-", [WAY_RIGHT] = U"/-"},
        {[WAY_UP] = U"╱┳", [WAY_DOWN] = U"╲┻", [WAY_LEFT] = U"╲┣", [WAY_RIGHT] = U"╱┫"}};
    bool utf8 = viewport->canvas->display.utf8, wide = viewport->scale == SCALE_WIDE;
    int x = left_of(viewport, pete), y = row_of(viewport, pete);
    bool leftwards = wide && pete->way == WAY_LEFT, swung = pete->moving && pete->step >= 2;
    Way way = pete->moving || leftwards ? pete->way : WAY_RIGHT;
    canvas_put(viewport->canvas, x + leftwards, y, utf8 ? U'☻' : 'P', (Style){INK_BLACK, INK_PETE});
    if (wide)
        canvas_put(viewport->canvas, x + !leftwards, y, picks[utf8][way][swung],
                   (Style){INK_BLACK, INK_PETE});
}

void draw_glyph_creature(const MineViewport *viewport, const Figure *creature)
{
    static const char *const eyes[WAYS] = {
        [WAY_UP] = "ôô", [WAY_DOWN] = "òó", [WAY_LEFT] = "óó", [WAY_RIGHT] = "òò"};
    bool has_eyes = viewport->scale == SCALE_WIDE && viewport->canvas->display.utf8;
    draw_figure(viewport, creature, !has_eyes ? "&&" : eyes[creature->way],
                (Style){INK_BLACK, INK_CREATURE});
}

void draw_glyph_figures(const MineViewport *viewport, const Pete *game)
{
    const Mine *mine = &game->mine;
    Figure pete = pete_as_shown(game);
    for (int slot = 0; slot < MAX_CREATURES; slot++)
        if (mine->creatures[slot].moving)
            draw_glyph_creature(viewport, &mine->creatures[slot]);
    if (game->phase == PHASE_DYING || game->phase == PHASE_OVER)
        draw_sinking_pete(viewport, game);
    else
        draw_glyph_pete(viewport, &pete);
}
