/* Pete and the creatures at one and two characters a cell. */
#include "games/pete/draw/picture.h"

static int left_of(const MineViewport *stage, const Figure *figure)
{
    return stage->x + figure_character(figure, stage->scale);
}

static int row_of(const MineViewport *stage, const Figure *figure)
{
    return stage->y + rounded_onwards(figure_y(figure), STEPS_A_MOVE, way_down(figure->way));
}

static void draw_figure(const MineViewport *stage, const Figure *figure, const char *glyphs,
                        Style style)
{
    for (int i = 0; i < (int)stage->scale; i++)
        canvas_put(stage->canvas, left_of(stage, figure) + i, row_of(stage, figure),
                   utf8_next(&glyphs), style);
}

static void draw_sinking_pete(const MineViewport *stage, const Pete *game)
{
    static const char *const blocks[] = {"xx", "▇▇", "▆▆", "▄▄", "▃▃", "▁▁"};
    static const char *const plain[] = {"XX", "XX", "xx", "xx", "..", "__"};
    enum { PARTS = 6 };
    int sunk = parts_sunk(game, PARTS);
    if (sunk == PARTS)
        return;
    Figure pete = pete_as_shown(game);
    Colour ground = is_water(ground_at(&game->mine, pete.cell)) ? INK_WATER : INK_BLACK;
    draw_figure(stage, &pete, (stage->canvas->display.utf8 ? blocks : plain)[sunk],
                sunk == 0 ? (Style){INK_BLACK, INK_PETE} : (Style){INK_PETE, ground});
}

void draw_glyph_ghost(const MineViewport *stage, const Figure *pete, char badge)
{
    Style style = {INK_NAVY, INK_GHOST};
    bool wide = stage->scale == SCALE_WIDE;
    draw_figure(stage, pete, !wide ? "g" : stage->canvas->display.utf8 ? "☺░" : "g:", style);
    if (badge)
        canvas_put(stage->canvas, left_of(stage, pete) + wide, row_of(stage, pete), (uint8_t)badge,
                   style);
}

void draw_glyph_pete(const MineViewport *stage, const Figure *pete)
{
    /* His pick, raised and swung. */
    static const uint_least32_t picks[2][WAYS][3] = {
        {[WAY_UP] = U"/T", [WAY_DOWN] = U"\\!", [WAY_LEFT] = U"\\-", [WAY_RIGHT] = U"/-"},
        {[WAY_UP] = U"╱┳", [WAY_DOWN] = U"╲┻", [WAY_LEFT] = U"╲┣", [WAY_RIGHT] = U"╱┫"}};
    bool utf8 = stage->canvas->display.utf8, wide = stage->scale == SCALE_WIDE;
    int x = left_of(stage, pete), y = row_of(stage, pete);
    bool leftwards = wide && pete->way == WAY_LEFT, swung = pete->moving && pete->step >= 2;
    Way way = pete->moving || leftwards ? pete->way : WAY_RIGHT;
    canvas_put(stage->canvas, x + leftwards, y, utf8 ? U'☻' : 'P', (Style){INK_BLACK, INK_PETE});
    if (wide)
        canvas_put(stage->canvas, x + !leftwards, y, picks[utf8][way][swung],
                   (Style){INK_PETE, INK_BLACK});
}

void draw_glyph_creature(const MineViewport *stage, const Figure *creature)
{
    static const char *const eyes[WAYS] = {
        [WAY_UP] = "ôô", [WAY_DOWN] = "òó", [WAY_LEFT] = "óó", [WAY_RIGHT] = "òò"};
    bool has_eyes = stage->scale == SCALE_WIDE && stage->canvas->display.utf8;
    draw_figure(stage, creature, !has_eyes ? "&&" : eyes[creature->way],
                (Style){INK_BLACK, INK_CREATURE});
}

void draw_glyph_figures(const MineViewport *stage, const Pete *game)
{
    const Mine *mine = &game->mine;
    Figure pete = pete_as_shown(game);
    for (int slot = 0; slot < MAX_CREATURES; slot++)
        if (mine->creatures[slot].moving)
            draw_glyph_creature(stage, &mine->creatures[slot]);
    if (game->phase == PHASE_DYING || game->phase == PHASE_OVER)
        draw_sinking_pete(stage, game);
    else
        draw_glyph_pete(stage, &pete);
}
