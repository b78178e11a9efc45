/* A place drawn as text among a replay's settings. Its game says what the characters mean. */
#ifndef PROSPECTOR_GAMES_TEXT_MAP_H
#define PROSPECTOR_GAMES_TEXT_MAP_H

#include "base/problem.h"

enum { DRAWING_ROWS = 23, DRAWING_COLUMNS = 90 };

typedef struct {
    char cells[DRAWING_COLUMNS + 1]; /* with no trailing spaces */
    uint32_t line, indent;           /* where it was typed, for messages */
} DrawnRow;

typedef struct {
    int row_count;
    DrawnRow rows[DRAWING_ROWS];
} Drawing;

/* Whether a line of a replay is a row. Rows begin with the wall, '=', which no statement does. Once
 * a drawing has begun, one that has lost its wall is a row too, so that it is refused and not taken
 * for a comment. */
bool is_drawn_row(const char *line, bool drawing_has_begun);
bool drawing_add(Drawing *drawing, const char *line, uint64_t number, Problem *problem);
/* A space beyond the row's end. */
char drawn_cell(const DrawnRow *row, int column);
/* Puts the cell's column, as an editor counts it, before the problem. Returns false. */
bool drawing_blame(const DrawnRow *row, int column, uint64_t *line, Problem *problem);

/* As the surface and the floor are, which may be left out. */
bool is_all_wall(const DrawnRow *row);

#endif
