/* Draws Pete, the creatures, the goodies and the dynamite as sprites. */
#include "base/numbers.h"
#include "games/pete/draw/bitmap/bitmap.h"

enum {
    SIDE = CELL_PIXELS,
    REACH = 2,  /* how many pixels Pete's sprites extend beyond his cell */
    BURST = 64, /* the width and height of the sprite of flying dirt */
    OUTLINE_RGB = 0xfffef4,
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
/* The ghost is Pete's outline, so that it looks like nothing that can hurt him. */
static const char ghost_pixels[] = "  ssss  / ssssss /  e  e  /  e  e  / e eee e/ ee  ee /  e  e  / ee  ee ";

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

/* Returns the cell-sized square in which a figure is drawn, `ahead` pixels further on its way. */
static Rect figure_area(const BitmapViewport *viewport, const Figure *figure, int ahead)
{
    ahead = figure->moving ? ahead : 0;
    return (Rect){
        viewport->x + figure_x(figure) * SIDE / STEPS_A_MOVE + ahead * way_across(figure->way),
        viewport->y + figure_y(figure) * SIDE / STEPS_A_MOVE + ahead * way_down(figure->way), SIDE,
        SIDE};
}

static void place_figure(const BitmapViewport *viewport, const Figure *figure, int ahead,
                         const char *pixels, int layer)
{
    Rect area = figure_area(viewport, figure, ahead);
    place_pixel_art(viewport->sprite_layer, area.x, area.y, pixels, figure->way == WAY_LEFT, layer);
}

static bool has_lit_neighbour(const Bitmap *bitmap, int x, int y)
{
    for (Way way = 0; way < WAYS; way++) {
        int across = x + way_across(way), down = y + way_down(way);
        if (!rect_holds((Rect){0, 0, bitmap->width, bitmap->height}, across, down))
            continue;
        Rgb pixel = bitmap->pixels[down * bitmap->width + across];
        if (pixel != CLEAR_PIXEL && pixel != OUTLINE_RGB)
            return true;
    }
    return false;
}

/* Pete alone has a bright outline, so that the eye finds him first. */
static void place_outlined(SpriteLayer *sprite_layer, Rect cell, const char *pixels, bool mirrored)
{
    int margin = REACH + 1, side = SIDE + 2 * margin;
    const Bitmap *bitmap =
        sprite_layer_place(sprite_layer, SPRITE_KEY(SPRITE_PETE, (intptr_t)pixels, mirrored),
                           (Rect){cell.x - margin, cell.y - margin, side, side}, LAYER_PETE);
    if (!bitmap)
        return;
    paint_pixels(bitmap, 1, 1, pixels, mirrored);
    for (int i = 0; i < side * side; i++)
        if (bitmap->pixels[i] == CLEAR_PIXEL && has_lit_neighbour(bitmap, i % side, i / side))
            bitmap->pixels[i] = OUTLINE_RGB;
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
        viewport->sprite_layer->clip.height =
            min_int(viewport->y + SIDE * (pete.cell.row + 1) - clip.y, clip.height);
    place_outlined(viewport->sprite_layer, figure_area(&sinking, &pete, is_between_steps(game)),
                   pixels, pete.way == WAY_LEFT);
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
                     is_between_steps(ghosts->all[i].game), ghost_pixels, LAYER_GHOST);
    int pace = is_night(day_step(mine)) ? mine->level.night : mine->level.day;
    for (int slot = 0; slot < MAX_CREATURES; slot++) {
        const Figure *creature = &mine->creatures[slot];
        if (creature->moving)
            place_figure(viewport, creature,
                         2 * (int)(mine->creatures_step_at - mine->clock) <= pace,
                         creatures[way_across(creature->way) ? WAY_RIGHT : creature->way]
                                  [creature->step / 2],
                         LAYER_CREATURES + slot);
    }
    place_pete(viewport, game);
}

void place_thing(SpriteLayer *sprite_layer, int x, int y, Thing thing)
{
    const char *const arts[THINGS] = {[THING_WATER] =
                                          "IIIIIIII/        /        / BBB    /        /    BBB ",
                                      [THING_CREATURE] = creatures[WAY_DOWN][0],
                                      [THING_DYNAMITE] = sticks[0],
                                      [THING_BLAST] = blasts[0],
                                      [THING_DEBRIS] = debris_pixels,
                                      [THING_LADDER] = ladder_pixels,
                                      [THING_GHOST] = ghost_pixels};
    Rect cell = {x, y, SIDE, SIDE};
    int margin = thing == THING_BLAST ? REACH : 0;
    Rgb ground = thing == THING_WATER ? WATER_RGB : TUNNEL_RGB;
    if (thing == THING_EARTH)
        ground = earth_rgb(LIGHT_DAY, 1, SHADE_PLAIN);
    place_block(sprite_layer, cell, ground, LAYER_TUNNELS);
    if (thing == THING_PETE)
        place_outlined(sprite_layer, cell, pete_down[0], false);
    else if (arts[thing])
        place_pixel_art(sprite_layer, x - margin, y - margin, arts[thing], false, LAYER_CELLS);
}
