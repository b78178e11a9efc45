/* Taking rows as people paste them: indented, quoted, or with their ends trimmed. */
#include "games/text_map.h"

#include <string.h>

enum { SHORTEST_STRAY_ROW = 20 };

/* `show map` prints a list of quoted strings. */
static const char *first_cell(const char *line)
{
    return line + strspn(line, " \"");
}

bool is_drawn_row(const char *line, bool drawing_has_begun)
{
    const char *cells = first_cell(line);
    return *cells == '=' || (drawing_has_begun && strlen(cells) >= SHORTEST_STRAY_ROW &&
                             strpbrk(cells, ".$") && !cells[strspn(cells, "=#.%$F! \",")]);
}

bool drawing_blame(const DrawnRow *row, int column, uint64_t *line, Problem *problem)
{
    *line = row->line;
    return problem_set(problem, "column %d: %s", (int)row->indent + column + 1, problem->text);
}

bool drawing_add(Drawing *drawing, const char *line, uint64_t number, Problem *problem)
{
    const char *cells = first_cell(line);
    DrawnRow row = {.line = (uint32_t)number, .indent = (uint32_t)(cells - line)};
    size_t length = strlen(cells);
    while (length > 0 && strchr(strchr(line, '"') ? " \"," : " ", cells[length - 1]))
        length--;
    for (size_t i = 0; i < length && i < DRAWING_COLUMNS; i++) {
        row.cells[i] = cells[i];
        if (cells[i] < ' ' || cells[i] > '~') {
            problem_set(problem, "a drawing is made of plain ASCII characters");
            return drawing_blame(&row, (int)i, &number, problem);
        }
    }
    if (length > DRAWING_COLUMNS) {
        problem_set(problem, "a row is at most %d characters long", DRAWING_COLUMNS);
        return drawing_blame(&row, DRAWING_COLUMNS, &number, problem);
    }
    if (drawing->row_count == DRAWING_ROWS) {
        problem_set(problem, "a drawing has at most %d rows", DRAWING_ROWS);
        return drawing_blame(&row, 0, &number, problem);
    }
    drawing->rows[drawing->row_count++] = row;
    return true;
}

char drawn_cell(const DrawnRow *row, int column)
{
    return column < (int)strlen(row->cells) ? row->cells[column] : ' ';
}

bool is_all_wall(const DrawnRow *row)
{
    return strlen(row->cells) > 1 && !row->cells[strspn(row->cells, "=")];
}
