/* A state as arrays, for programs. It shows a seat no more than its player could see. */
#ifndef GAMES_OBSERVER_H
#define GAMES_OBSERVER_H

#include <stdint.h>

enum { OBSERVED_FIGURES = 8 };

typedef struct {
    int rows, columns;
    const char *legend;  /* a character for each value in the grid */
    const char *figures; /* their names, parted by spaces */
    void (*observe)(const void *state, int seat, uint8_t *grid, int32_t *figures);
} Observer;

#endif
