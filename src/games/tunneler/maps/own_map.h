/* Maps that players bring. In the settings one is the `ground`: rows parted by '/', each the
 * lengths of its runs of rock and of dirt in turn, perhaps after a count of rows that are alike, as
 * "3x". */
#ifndef PROSPECTOR_GAMES_TUNNELER_MAPS_OWN_MAP_H
#define PROSPECTOR_GAMES_TUNNELER_MAPS_OWN_MAP_H

#include "base/problem.h"
#include "games/tunneler/maps/map.h"

/* map_file.c. From a PBM or the text that `cave` writes, to the values of two settings. */
bool import_map(const Text *file, Text *ground, Text *size, Problem *problem);

/* own_map.c. The plane must be all rock. Only the region that has the bases is left open. */
bool read_own_map(const char *ground, const Plane *open, Point *bases, int count, Problem *problem);

#endif
