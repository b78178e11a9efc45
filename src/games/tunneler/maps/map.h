/* Generates Tunneler's maps. In a map's plane, 1 is open and 0 is rock. Replays depend on the order
 * of the random numbers that these functions draw. */
#ifndef PROSPECTOR_GAMES_TUNNELER_MAPS_MAP_H
#define PROSPECTOR_GAMES_TUNNELER_MAPS_MAP_H

#include "base/rng.h"
#include "games/tunneler/maps/plane.h"

typedef enum { MAP_CAVE, MAP_CLASSIC, MAP_MAZE, MAP_SKIRMISH } MapType;
typedef enum { CAVE_TREE, CAVE_GROWTH, CAVE_SMOOTH } CavePhase;

enum { SMALLEST_WIDTH = 400, SMALLEST_HEIGHT = 300, LARGEST_WIDTH = 8192, LARGEST_HEIGHT = 4096 };

enum {
    TANK_REACH = 3, /* from its centre; it fits 7 by 7 */
    BASE_GRID = 4,  /* centres are multiples of this */
    BASE_ROOM = 21, /* a natural site is open this far each way */
    LEAST_APART = 104,
    FARTHEST_APART = 520,
};

typedef struct {
    int16_t x, y;
} Point;

static inline int distance_squared(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Fills a plane of rock with one open region, and returns a pixel well inside it. Only a cave has
 * phases to stop after. */
Point map_generate(const Plane *open, MapType type, CavePhase last, Rng *rng);

/* The steps of map_generate. */
Point cave_open_tree(const Plane *open, Rng *rng);
void cave_grow(const Plane *open, Rng *rng);
void map_smooth(const Plane *open);
Point maze_dig(const Plane *open, Rng *rng);

/* How many bases are sure to fit. */
int map_room_for_bases(int width, int height);

/* Chooses the bases' centres, and opens enough ground for a tank to drive round each base and reach
 * the others. */
void map_place_bases(const Plane *open, Point inside, Point *bases, int count, Rng *rng);

void map_open_yards(const Plane *open, const Point *bases, int count);

/* A skirmish has its own size and layout, in place of map_generate and map_place_bases. Defined in
 * skirmish.c. */
Point skirmish_size(int tanks);
void skirmish_lay_out(const Plane *open, Point *bases, int count, Rng *rng);

#endif
