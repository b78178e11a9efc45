/* Draws Tunneler in real pixels. The ground is square sprites, each repainted when it is dug. */
#include "base/numbers.h"
#include "games/earth.h"
#include "games/tunneler/draw/picture.h"
#include "gfx/small_font.h"
#include "gfx/terminal_cell.h"

#include <stdlib.h>

enum { DOT = LETTER_WIDTH, SPRITE_DOTS = 24, TANK_SIDE = (2 * TANK_REACH + 1) * DOT };
enum { WHITE = 0xffffff, DARK = 0x100808 };

static void paint_dot(const Bitmap *bitmap, Rect dot, const Tunneler *game, int x, int y)
{
    static const Rgb colours[] = {
        [TERRAIN_TUNNEL] = 0x140c0c, [TERRAIN_DIRT] = 0x9c5c28, [TERRAIN_ROCK] = 0x7c8088};
    Terrain terrain = terrain_at(game, x, y);
    int owner = terrain == TERRAIN_ROCK ? base_around(game, x, y, BASE_REACH) : NOBODY;
    Rgb colour = owner == NOBODY ? colours[terrain] : colour_rgb(colours_of(game, owner).hull);
    if (terrain == TERRAIN_DIRT && wrap_int(y + wave_at(x, 90, 3), 36) < 11)
        colour = blend(colour, DARK, 2);
    bitmap_fill(bitmap, dot, colour);
    if (terrain == TERRAIN_TUNNEL)
        return;
    uint32_t noise = noise_at(x, y);
    if (noise % 11 == 0)
        bitmap_fill(bitmap, (Rect){dot.x + 1, dot.y + 1, 2, 1},
                    blend(colour, noise % 2 ? WHITE : DARK, 3));
    if (terrain_at(game, x, y - 1) < terrain)
        bitmap_fill(bitmap, (Rect){dot.x, dot.y, DOT, 1}, blend(colour, WHITE, 4));
    if (terrain_at(game, x, y + 1) < terrain)
        bitmap_fill(bitmap, (Rect){dot.x, dot.y + DOT - 2, DOT, 2}, blend(colour, DARK, 7));
}

static void place_ground(SpriteLayer *sprite_layer, Point origin, const Tunneler *game, int left,
                         int top)
{
    uint64_t key = SPRITE_KEY(SPRITE_GROUND, left, top, game->tanks[0].base.x,
                              game->tanks[0].base.y, game->tank_count, game->teams);
    for (int y = top - 1; y <= top + SPRITE_DOTS; y++) {
        uint64_t row = 0;
        for (int x = left; x < left + SPRITE_DOTS; x++)
            row = row << 2 | terrain_at(game, x, y);
        sprite_key_add(&key, row);
    }
    Rect area = {origin.x + DOT * left, origin.y + DOT * top, DOT * SPRITE_DOTS, DOT * SPRITE_DOTS};
    const Bitmap *bitmap = sprite_layer_place(sprite_layer, key, area, LAYER_GROUND);
    for (int y = 0; bitmap && y < SPRITE_DOTS; y++)
        for (int x = 0; x < SPRITE_DOTS; x++)
            paint_dot(bitmap, (Rect){DOT * x, DOT * y, DOT, DOT}, game, left + x, top + y);
}

/* Returns the colour of a pixel of a tank. `ahead` and `aside` are half pixels from its middle. */
static Rgb tank_colour(int ahead, int aside, TankColours colours)
{
    Rgb hull = colour_rgb(colours.hull), tracks = colour_rgb(colours.tracks);
    int from_middle = ahead * ahead + aside * aside;
    if (from_middle <= 9 * 9)
        return blend(hull, WHITE, 7);
    if (abs(aside) <= 2 && ahead > 0 && ahead <= 27)
        return ahead > 22 ? WHITE : 0xf8e060;
    if (from_middle <= 11 * 11)
        return tracks;
    if (abs(aside) < 12 && ahead >= -19 && ahead <= 15)
        return ahead < -14 ? blend(hull, DARK, 5) : hull;
    if (abs(aside) >= 12 && abs(aside) <= 20 && abs(ahead) <= 23 - abs(abs(aside) - 16) / 2)
        return (ahead + 24) / 4 % 2 ? blend(tracks, DARK, 8) : blend(tracks, WHITE, 2);
    return CLEAR_PIXEL;
}

void place_tank(SpriteLayer *sprite_layer, int x, int y, int heading, int seat, TankColours colours)
{
    Rect area = {x - DOT * TANK_REACH, y - DOT * TANK_REACH, TANK_SIDE, TANK_SIDE};
    const Bitmap *bitmap =
        sprite_layer_place(sprite_layer, SPRITE_KEY(SPRITE_TANK, seat, colours.hull, heading), area,
                           LAYER_TANKS + seat);
    if (!bitmap)
        return;
    int across = heading_across[heading], down = heading_down[heading];
    int tenths = across && down ? 14 : 10;
    for (int i = 0; i < TANK_SIDE * TANK_SIDE; i++) {
        int right = 2 * (i % TANK_SIDE) + 1 - TANK_SIDE,
            below = 2 * (i / TANK_SIDE) + 1 - TANK_SIDE;
        bitmap->pixels[i] = tank_colour((right * across + below * down) * 10 / tenths,
                                        (right * down - below * across) * 10 / tenths, colours);
    }
    paint_glyph(bitmap, TANK_SIDE / 2 - 2, TANK_SIDE / 2 - 3, (uint32_t)('1' + seat), DARK);
}

static void place_shot(SpriteLayer *sprite_layer, Point origin, const Shot *shot)
{
    static const Rgb trail[] = {WHITE, 0xfff080, 0xffb030, 0xe06018, 0x802810};
    Rect area = {origin.x + DOT * (shot->at.x - 2), origin.y + DOT * (shot->at.y - 2), 5 * DOT,
                 5 * DOT};
    const Bitmap *bitmap =
        sprite_layer_place(sprite_layer, SPRITE_KEY(SPRITE_SHOT, shot->heading), area, LAYER_SHOTS);
    for (int i = COUNT_OF(trail) - 1; bitmap && i >= 0; i--)
        bitmap_fill(bitmap,
                    (Rect){2 * DOT + 1 - 2 * i * heading_across[shot->heading],
                           2 * DOT + 1 - 2 * i * heading_down[shot->heading], 2, 2},
                    trail[i]);
}

void place_world(SpriteLayer *sprite_layer, Rect area, const Tunneler *game, int left, int top)
{
    sprite_layer->clip = in_pixels(area);
    Point origin = {(int16_t)(sprite_layer->clip.x - DOT * left),
                    (int16_t)(sprite_layer->clip.y - DOT * top)};
    for (int y = top - wrap_int(top, SPRITE_DOTS); y < top + 2 * area.height; y += SPRITE_DOTS)
        for (int x = left - wrap_int(left, SPRITE_DOTS); x < left + area.width; x += SPRITE_DOTS)
            place_ground(sprite_layer, origin, game, x, y);
    for (int seat = 0; seat < game->tank_count; seat++) {
        const Tank *tank = &game->tanks[seat];
        if (tank->alive)
            place_tank(sprite_layer, origin.x + DOT * tank->at.x, origin.y + DOT * tank->at.y,
                       tank->heading, seat, colours_of(game, seat));
        for (const Shot *shot = tank->shots; shot < tank->shots + MAX_SHOTS; shot++)
            if (shot->flying)
                place_shot(sprite_layer, origin, shot);
    }
}
