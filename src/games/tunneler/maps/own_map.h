/* Maps that players supply. Such a map is stored in the `ground` setting, as rows separated by '/'.
 * A row lists the lengths of its runs of rock and dirt in turn, and may start with a repeat count
 * such as "3x". */
#ifndef PROSPECTOR_GAMES_TUNNELER_MAPS_OWN_MAP_H
#define PROSPECTOR_GAMES_TUNNELER_MAPS_OWN_MAP_H

#include "base/problem.h"
#include "games/tunneler/maps/map.h"

/* Converts a PBM, or the text that `cave` writes, to the `ground` and `size` settings. Defined in
 * map_file.c. */
bool import_map(const Text *file, Text *ground, Text *size, Problem *problem);

/* Reads `ground` into a plane that is all rock, and places the bases. Only the region that has the
 * bases is left open. */
bool read_own_map(const char *ground, const Plane *open, Point *bases, int count, Problem *problem);

#endif
