/* A place drawn as text among a replay's settings. Its game says what the characters mean. */
#ifndef PROSPECTOR_GAMES_TEXT_MAP_H
#define PROSPECTOR_GAMES_TEXT_MAP_H

#include "base/problem.h"

enum { TEXT_MAP_ROWS = 23, TEXT_MAP_COLUMNS = 90 };

typedef struct {
    char cells[TEXT_MAP_COLUMNS + 1]; /* with no trailing spaces */
    uint32_t line, indent;            /* where it was typed, for messages */
} TextMapRow;

typedef struct {
    int row_count;
    TextMapRow rows[TEXT_MAP_ROWS];
} TextMap;

/* Whether a line of a replay is a row. Rows begin with the wall, '=', which no statement does. Once
 * a drawing has begun, one that has lost its wall is a row too, so that it is refused and not taken
 * for a comment. */
bool is_text_map_row(const char *line, bool map_has_begun);
bool text_map_add_row(TextMap *text_map, const char *line, uint64_t number, Problem *problem);
/* A space beyond the row's end. */
char text_map_cell(const TextMapRow *row, int column);
/* Puts the cell's column, as an editor counts it, before the problem. Returns false. */
bool text_map_locate(const TextMapRow *row, int column, uint64_t *line, Problem *problem);

/* As the surface and the floor are, which may be left out. */
bool is_all_wall(const TextMapRow *row);

#endif
