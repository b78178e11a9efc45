/* Tunneler's maps. In a map's plane, 1 is open and 0 is rock. Every draw here is part of format 1.
 */
#ifndef PROSPECTOR_GAMES_TUNNELER_MAP_H
#define PROSPECTOR_GAMES_TUNNELER_MAP_H

#include "base/rng.h"
#include "games/tunneler/plane.h"

typedef enum { MAP_CAVE, MAP_CLASSIC, MAP_MAZE } MapType;
typedef enum { CAVE_TREE, CAVE_GROWTH, CAVE_SMOOTH } CavePhase;

enum { SMALLEST_WIDTH = 400, SMALLEST_HEIGHT = 300, LARGEST_WIDTH = 8192, LARGEST_HEIGHT = 4096 };

typedef struct {
    int16_t x, y;
} Point;

/* Fills a plane of rock with one open region, and returns a pixel well inside it. Only a cave has
 * phases to stop after. */
Point map_generate(const Plane *open, MapType type, CavePhase last, Rng *rng);

/* The parts of that. */
Point cave_open_tree(const Plane *open, Rng *rng);
void cave_grow(const Plane *open, Rng *rng);
void map_smooth(const Plane *open);
Point maze_dig(const Plane *open, Rng *rng);

/* How many bases are sure to fit. */
int map_room_for_bases(int width, int height);

/* Chooses the bases' centres, and opens whatever a tank needs to get round each and to the rest. */
void map_place_bases(const Plane *open, Point inside, Point *bases, int count, Rng *rng);

#endif
