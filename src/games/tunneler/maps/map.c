/* Chooses the generator for a type of map, and builds the classic map. */
#include "games/tunneler/maps/map.h"

#include "base/numbers.h"

enum {
    THINNEST_RIM = 40,
    THICKEST_RIM = 96,
    BOULDER_EVERY = 70, /* pixels of rim */
    SMALLEST_BOULDER = 4,
    BOULDER_SIZES = 7,
    BOULDER_BELT = 22,
};

/* The rim is a random walk that keeps its slope for a while, which makes crags and not fuzz. */
static void raise_rim(const Plane *open, Rng *rng, bool along_width, bool far_side)
{
    int length = along_width ? open->width : open->height;
    int last = (along_width ? open->height : open->width) - 1;
    int depth = THINNEST_RIM + rng_below(rng, THICKEST_RIM - THINNEST_RIM), slope = 0;
    for (int at = 0; at < length; at++) {
        if (rng_below(rng, 6) == 0)
            slope = rng_below(rng, 3) - 1;
        depth =
            clamp_int(depth + slope + rng_below(rng, 3) - 1, THINNEST_RIM + 2, THICKEST_RIM - 2);
        int first = far_side ? last - depth + 1 : 0;
        for (int y = first; along_width && y < first + depth; y++)
            plane_set_span(open, y, at, at, false);
        if (!along_width)
            plane_set_span(open, at, first, first + depth - 1, false);

        if (rng_below(rng, BOULDER_EVERY) > 0)
            continue;
        int radius = SMALLEST_BOULDER + rng_below(rng, BOULDER_SIZES);
        int inwards = depth + radius + rng_below(rng, BOULDER_BELT);
        int across = far_side ? last - inwards : inwards;
        plane_set_disc(open, along_width ? at : across, along_width ? across : at, radius, false);
    }
}

static Point dig_classic(const Plane *open, Rng *rng)
{
    for (int y = 0; y < open->height; y++)
        plane_set_span(open, y, 0, open->width - 1, true);
    for (int side = 0; side < 4; side++)
        raise_rim(open, rng, side / 2, side % 2);
    return (Point){(int16_t)(open->width / 2), (int16_t)(open->height / 2)};
}

Point map_generate(const Plane *open, MapType type, CavePhase last, Rng *rng)
{
    Point inside = type == MAP_CAVE   ? cave_open_tree(open, rng)
                   : type == MAP_MAZE ? maze_dig(open, rng)
                                      : dig_classic(open, rng);
    if (type == MAP_CAVE && last >= CAVE_GROWTH)
        cave_grow(open, rng);
    if (type != MAP_CAVE || last == CAVE_SMOOTH) {
        map_smooth(open);
        plane_set_disc(open, inside.x, inside.y, 4,
                       true); /* in case a speck of rock lies just there */
        plane_keep_region(open, inside.x, inside.y);
    }
    return inside;
}
