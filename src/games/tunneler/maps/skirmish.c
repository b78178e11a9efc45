/* Builds the skirmish map: a small open field, with the bases in two facing rows. Replays depend on
 * the order of the random numbers drawn here. */
#include "base/numbers.h"
#include "games/tunneler/maps/map.h"

enum { BORDER = 60, ACROSS = 136, RIM = 10, CRAG_EVERY = 14, STAGGER = 6 };

Point skirmish_size(int tanks)
{
    return (Point){2 * BORDER + ACROSS,
                   (int16_t)(2 * BORDER + (tanks - 1) / 2 * LEAST_APART + STAGGER * BASE_GRID)};
}

void skirmish_lay_out(const Plane *open, Point *bases, int count, Rng *rng)
{
    for (int y = RIM; y < open->height - RIM; y++)
        plane_set_span(open, y, RIM, open->width - RIM - 1, true);
    for (int along = 0; along < max_int(open->width, open->height); along += CRAG_EVERY)
        for (int side = 0; side < 4; side++) {
            int radius = RIM + rng_below(rng, RIM), across = side % 2   ? 0
                                                             : side / 2 ? open->height
                                                                        : open->width;
            plane_set_disc(open, side / 2 ? along : across, side / 2 ? across : along, radius,
                           false);
        }
    int rows = (count + 1) / 2, stagger = rng_below(rng, STAGGER + 1);
    for (int seat = 0; seat < count; seat++)
        bases[seat] = (Point){(int16_t)(BORDER + seat / rows * ACROSS),
                              (int16_t)(BORDER + seat % rows * LEAST_APART +
                                        BASE_GRID * (seat / rows ? stagger : STAGGER - stagger))};
    for (int row = 0; row < rows; row++) {
        int y = BORDER / 2 + row * LEAST_APART + rng_below(rng, BORDER);
        plane_set_disc(open, open->width / 2, y, 4 + rng_below(rng, 5), false);
    }
    map_open_yards(open, bases, count);
}
