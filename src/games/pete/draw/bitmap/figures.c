/* Draws Pete, the creatures, the goodies and the dynamite as sprites. */
#include "base/numbers.h"
#include "games/pete/draw/bitmap/bitmap.h"

enum {
    SIDE = CELL_PIXELS,
    REACH = 2,  /* how many pixels Pete's sprites extend beyond his cell */
    BURST = 64, /* the width and height of the sprite of flying dirt */
};

/* Each figure has two poses, and is drawn facing right. */
/* clang-format off */
static const char *const pete_across[] = {
    "        ss  /"
    "       s bs /"
    "   GGGG  b s/"
    "  GGGGGWL   /"
    "   SSKSb    /"
    "   SSSSS    /"
    "  RRRRSS    /"
    "  RNNRR     /"
    "   NNNN     /"
    "  bb  bb    ",

    "            /"
    "            /"
    "   GGGG     /"
    "  GGGGGWL s /"
    "   SSKS    s/"
    "   SSSSS   s/"
    "   RRRSSbbbs/"
    "   NNNR    s/"
    "   NNN    s /"
    "   bbb      ",
};
static const char *const pete_up[] = {
    "       sss  /"
    "      s b s /"
    "    GGGGb   /"
    "   GGGGGS   /"
    "    bbbbR   /"
    "   RRNNRR   /"
    "   SRNNR    /"
    "    NNNN    /"
    "    bbNN    /"
    "      bb    ",

    "            /"
    "  sss       /"
    " s bGGGG    /"
    "   SGGGGG   /"
    "   Rbbbb    /"
    "   RRNNRR   /"
    "    RNNRS   /"
    "    NNNN    /"
    "    NNbb    /"
    "    bb      ",
};
static const char *const pete_down[] = {
    "            /"
    "            /"
    "    GWWG ss /"
    "   GGLLGG bs/"
    "    KSSK b s/"
    "    SSSSS   /"
    "   RRNNRR   /"
    "   SNNNN    /"
    "    NNNN    /"
    "   bb  bb   ",

    "            /"
    "            /"
    "    GWWG    /"
    "   GGLLGG   /"
    "    KSSK    /"
    "    SSSS    /"
    "   RRNNRR   /"
    "    NSSN    /"
    "    NbbN    /"
    "   bsbbsb   /"
    "     ss     ",
};
static const char pete_cheering[] =
    "            /"
    "            /"
    "  S GWWG S  /"
    "  RGGLLGGR  /"
    "  R KSSK R  /"
    "  RRSrrSRR  /"
    "    RNNR    /"
    "    NNNN    /"
    "    NNNN    /"
    "   bb  bb   ";
static const char ghost_pixels[] = "  IIII  / IIIIII / I II I / IIIIII / C C C C/ IIIIII /C C C C / I I  I ";

static const char *const creatures[WAYS][2] = {
    [WAY_UP] =    {"m  MM  m/ WKMMKW /MWWMMWWM/MMMMMMMM/MMMMMMMM/mMMMMMMm/ mmmmmm /m  m m  ",
                   " m MM m / WKMMKW /MWWMMWWM/MMMMMMMM/MMMMMMMM/mMMMMMMm/ mmmmmm /  m m  m"},
    [WAY_DOWN] =  {"m  MM  m/ MMMMMM /MWWMMWWM/MWKMMKWM/MMMMMMMM/MKWKKWKM/ mKKKKm /m  m m  ",
                   " m MM m / MMMMMM /MWWMMWWM/MWKMMKWM/MMMMMMMM/MMWMMWMM/ mmmmmm /  m m  m"},
    [WAY_RIGHT] = {" m MMM  /  MMMMM / MMWWMWW/MMMWKMWK/MMMMMMMM/mMMKWKWK/ mmMKKK /m m  mm ",
                   "m  MMM  / MMMMMM / MMWWMWW/MMMWKMWK/MMMMMMMM/mMMMWMWM/ mmmmmm / m m  m "},
};

static const char *const sticks[] = {
    "      W /     s L/    s   /  RRr   /  RRr   /  SSt   /  RRr   /  RRr   ",
    "     L O/     sW /    s  L/  RRr   /  RRr   /  SSt   /  RRr   /  RRr   ",
};
static const char *const blasts[] = {
    "  r  RR   r / R ROOR R   /  ROOGGOR  R/ ROGLLLGOOR /ROGLWWWLGOR /ROGLWWWWLGOR/"
    " OGLWWWWLGOR/ ROGLWWLLGR /R OGGLLGGOR /  ROOGGOOR r/ r  ROOR R  /     RR     ",
    "    R   r   /r  ROR RR   / RROGOROOR  / ROGLGGGGOR /  OGLWWLLGOR/ROGLWWWWLGR /"
    "ROGLWWWLLGO / ROGLLWLGOR / ROOGGLGOOR /R RRROGORR  /     ROR  r /  r   R     ",
};
static const char crack[] = "  KK KK KK  / K KKKKKK K /K  KKNNKK  K/    KNNK    /   KKNKKK   /  K  NK  K  /    KNK     ";
/* clang-format on */

static void place_figure(const BitmapViewport *viewport, const Figure *figure, int ahead,
                         int margin, const char *pixels, int layer)
{
    ahead = figure->moving ? ahead : 0;
    place_pixel_art(viewport->sprite_layer,
                    viewport->x + figure_x(figure) * SIDE / STEPS_A_MOVE +
                        ahead * way_across(figure->way) - margin,
                    viewport->y + figure_y(figure) * SIDE / STEPS_A_MOVE +
                        ahead * way_down(figure->way) - margin,
                    pixels, figure->way == WAY_LEFT, layer);
}

static void place_pete(const BitmapViewport *viewport, const Pete *game)
{
    Figure pete = pete_as_shown(game);
    int swung = pete.moving && pete.step >= STEPS_A_MOVE / 2;
    const char *pixels = (way_across(pete.way)                ? pete_across
                          : pete.way == WAY_UP && pete.moving ? pete_up
                                                              : pete_down)[swung];
    if (game->phase == PHASE_LEVEL_END && !pete.moving)
        pixels = pete_cheering;

    BitmapViewport sinking = *viewport;
    Rect clip = viewport->sprite_layer->clip;
    int sunk = parts_sunk(game, SIDE + REACH);
    sinking.y += sunk;
    if (sunk > 0)
        viewport->sprite_layer->clip.height = viewport->y + SIDE * (pete.cell.row + 1) - clip.y;
    place_figure(&sinking, &pete, is_between_steps(game), REACH, pixels, LAYER_PETE);
    viewport->sprite_layer->clip = clip;
}

static void place_dirt(const BitmapViewport *viewport, int x, int y, int age, int layer)
{
    Rect area = {x + SIDE / 2 - BURST / 2, y + SIDE / 2 - BURST / 2, BURST, BURST};
    const Bitmap *bitmap =
        sprite_layer_place(viewport->sprite_layer, SPRITE_KEY(SPRITE_DIRT, age), area, layer);
    for (int i = 0; bitmap && i < CLODS; i++) {
        Clod clod = clod_at(i, age);
        int size = age + i < DIRT_FRAMES ? 2 : 1;
        bitmap_fill(bitmap, (Rect){BURST / 2 + clod.x, BURST / 2 + clod.y, size, size},
                    letter_rgb("tSbA"[i % 4]));
    }
}

static void place_dynamite(const BitmapViewport *viewport, const Mine *mine, unsigned flicker)
{
    for (int i = 0; i < mine->sticks_lit; i++) {
        const Stick *stick = &mine->sticks[i];
        int x = viewport->x + SIDE * stick->cell.column, y = viewport->y + SIDE * stick->cell.row;
        if (ground_at(mine, stick->cell) == GROUND_STICK)
            place_pixel_art(viewport->sprite_layer, x, y, sticks[flicker % 2], false, LAYER_CELLS);
        else if (ground_at(mine, stick->cell) == GROUND_EXPLOSION)
            place_pixel_art(viewport->sprite_layer, x - REACH, y - REACH, blasts[flicker % 2],
                            false, LAYER_BLASTS + i);
        if (blast_age(mine, stick) >= 0)
            place_dirt(viewport, x, y, blast_age(mine, stick) / 2 * 2, LAYER_PETE + 1 + i);
    }
    if (is_floor_cracked(mine))
        place_pixel_art(viewport->sprite_layer, viewport->x + SIDE * SHAFT - REACH,
                        viewport->y + SIDE * (BOTTOM_ROW + 1), crack, false, LAYER_CELLS);
}

void place_figures(const BitmapViewport *viewport, const Pete *game, const Ghosts *ghosts,
                   unsigned flicker)
{
    const Mine *mine = &game->mine;
    for (int i = 0; i < game->goodie_count; i++) {
        Goodie goodie = game->goodies[i];
        if (!goodie.collected)
            place_pixel_art(viewport->sprite_layer, viewport->x + SIDE * goodie.cell.column,
                            viewport->y + SIDE * goodie.cell.row,
                            goodie_pixels[i == mine->face ? FACE : goodie.kind], false,
                            LAYER_CELLS);
    }
    place_dynamite(viewport, mine, flicker);
    for (int i = 0; i < ghosts->count; i++)
        place_figure(viewport, &ghosts->all[i].game->mine.pete,
                     is_between_steps(ghosts->all[i].game), 0, ghost_pixels, LAYER_GHOST);
    int pace = is_night(day_step(mine)) ? mine->level.night : mine->level.day;
    for (int slot = 0; slot < MAX_CREATURES; slot++) {
        const Figure *creature = &mine->creatures[slot];
        if (creature->moving)
            place_figure(viewport, creature,
                         2 * (int)(mine->creatures_step_at - mine->clock) <= pace, 0,
                         creatures[way_across(creature->way) ? WAY_RIGHT : creature->way]
                                  [creature->step / 2],
                         LAYER_CREATURES + slot);
    }
    place_pete(viewport, game);
}
