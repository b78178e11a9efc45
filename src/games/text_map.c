/* Reads a map's rows as people paste them: indented, quoted, or with their ends trimmed. */
#include "games/text_map.h"

#include <ctype.h>
#include <string.h>

enum { SHORTEST_STRAY_ROW = 20 };

/* Skips indentation and an opening quote, because `show map` prints a list of quoted strings. */
static const char *first_cell(const char *line)
{
    return line + strspn(line, " \"");
}

bool is_text_map_row(const char *line, bool map_has_begun)
{
    const char *cells = first_cell(line);
    return *cells == '=' || (map_has_begun && strlen(cells) >= SHORTEST_STRAY_ROW &&
                             strpbrk(cells, ".$") && !cells[strspn(cells, "=#.%$Ff! \",")]);
}

bool text_map_locate(const TextMapRow *row, int column, uint64_t *line, Problem *problem)
{
    *line = row->line;
    return problem_set(problem, "column %d: %s", (int)row->indent + column + 1, problem->text);
}

bool text_map_add_row(TextMap *text_map, const char *line, uint64_t number, Problem *problem)
{
    const char *cells = first_cell(line);
    TextMapRow row = {.line = (uint32_t)number, .indent = (uint32_t)(cells - line)};
    size_t length = strlen(cells);
    while (length > 0 && strchr(strchr(line, '"') ? " \"," : " ", cells[length - 1]))
        length--;
    for (size_t i = 0; i < length && i < TEXT_MAP_COLUMNS; i++) {
        row.cells[i] = (char)toupper((unsigned char)cells[i]);
        if (cells[i] < ' ' || cells[i] > '~') {
            problem_set(problem, "a drawing is made of plain ASCII characters");
            return text_map_locate(&row, (int)i, &number, problem);
        }
    }
    if (length > TEXT_MAP_COLUMNS) {
        problem_set(problem, "a row is at most %d characters long", TEXT_MAP_COLUMNS);
        return text_map_locate(&row, TEXT_MAP_COLUMNS, &number, problem);
    }
    if (text_map->row_count == TEXT_MAP_ROWS) {
        problem_set(problem, "a drawing has at most %d rows", TEXT_MAP_ROWS);
        return text_map_locate(&row, 0, &number, problem);
    }
    text_map->rows[text_map->row_count++] = row;
    return true;
}

char text_map_cell(const TextMapRow *row, int column)
{
    return column < (int)strlen(row->cells) ? row->cells[column] : ' ';
}

bool is_all_wall(const TextMapRow *row)
{
    return strlen(row->cells) > 1 && !row->cells[strspn(row->cells, "=")];
}
