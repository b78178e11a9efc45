/* A map that is drawn as text among a replay's settings. Each game says what the characters
 * mean. */
#ifndef PROSPECTOR_GAMES_TEXT_MAP_H
#define PROSPECTOR_GAMES_TEXT_MAP_H

#include "base/problem.h"

enum { TEXT_MAP_ROWS = 23, TEXT_MAP_COLUMNS = 90 };

typedef struct {
    char cells[TEXT_MAP_COLUMNS + 1]; /* with no trailing spaces */
    uint32_t line, indent;            /* where the row was typed, for error messages */
} TextMapRow;

typedef struct {
    int row_count;
    TextMapRow rows[TEXT_MAP_ROWS];
} TextMap;

/* Says whether a line of a replay is a row of a map. Rows begin with the wall, '=', and no
 * statement does. Once a map has begun, a row that lacks its wall counts too, so that it is refused
 * and not taken for a comment. */
bool is_text_map_row(const char *line, bool map_has_begun);
/* Adds a row, with its letters in upper case. `line` must have its tabs expanded already (see
 * lines_as_shown), and `number` is its line number. */
bool text_map_add_row(TextMap *text_map, const char *line, uint64_t number, Problem *problem);
/* Returns the character in a column, or a space if that is beyond the row's end. */
char text_map_cell(const TextMapRow *row, int column);
/* Puts the cell's column, as an editor counts it, in front of the problem, and sets *line. Returns
 * false. */
bool text_map_locate(const TextMapRow *row, int column, uint64_t *line, Problem *problem);

/* Says whether a row is all wall, as the surface and the floor are. Those rows may be left out. */
bool is_all_wall(const TextMapRow *row);

#endif
