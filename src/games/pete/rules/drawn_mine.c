/* Turns a drawing into a mine, and refuses one that the rules could not play. */
#include "games/pete/rules/drawn_mine.h"

#include "base/numbers.h"

#include <string.h>

typedef struct {
    char cells[MINE_ROWS][MINE_COLUMNS];
    const TextMapRow *sources[MINE_ROWS]; /* NULL for a row that was left out */
    uint64_t *line;
    Problem *problem;
} MineReader;

static bool refuse(const MineReader *reader, int column, int row, const char *cause)
{
    problem_set(reader->problem, "%s", cause);
    return text_map_locate(reader->sources[row], column, reader->line, reader->problem);
}

/* The surface and the floor may be drawn or not, and missing rows are the deepest. */
static bool place_rows(MineReader *reader, const TextMap *text_map)
{
    int first = 0, end = text_map->row_count;
    while (first < end && is_all_wall(&text_map->rows[first]))
        first++;
    while (end > first && is_all_wall(&text_map->rows[end - 1]))
        end--;
    memset(reader->cells, ' ', sizeof reader->cells);
    for (int row = SURFACE_ROWS; first < end; row++) {
        reader->sources[row] = &text_map->rows[first++];
        if (row > BOTTOM_ROW)
            return refuse(reader, 0, row,
                          "there are only 19 rows between the surface and the floor");
        for (int column = 0; column < MINE_COLUMNS; column++)
            reader->cells[row][column] = text_map_cell(reader->sources[row], column);
    }
    return true;
}

/* Returns the reason why this symbol cannot be drawn in this cell, or NULL if it can. */
static const char *fault_of(char symbol, int column, int row)
{
    if (column == 0)
        return symbol == '=' ? NULL : "a row begins with the wall, '='";
    if (symbol == ' ')
        return NULL;
    if (column > RIGHT_COLUMN)
        return symbol == '=' ? NULL : "a full row ends with the wall, '='";
    if (symbol == '=')
        return "the wall, '=', belongs only at the edges: a full row is 90 characters long";
    if (strchr("~*H", symbol))
        return "water, explosions and the ladder come only in play";
    if (symbol == '!')
        return column == SHAFT && row == BOTTOM_ROW
                   ? NULL
                   : "the only stick, '!', is the big charge at the foot of the shaft";
    if (!strchr("#.%$F", symbol))
        return "this is none of '#' earth, '.' tunnel, '%' debris, '$' goodie and 'F' face";
    if (column == SHAFT)
        return symbol == '.' || (symbol == '%' && row > TOP_ROW && row < BOTTOM_ROW)
                   ? NULL
                   : "the shaft runs down this column, and must stay open: '.'";
    return row < TOP_ROW && symbol != '#' ? "the row under the surface is earth, but for the shaft"
                                          : NULL;
}

static bool read_ground(const MineReader *reader, Layout ground)
{
    lay_plain_ground(ground);
    for (int row = SURFACE_ROWS; row <= BOTTOM_ROW && reader->sources[row]; row++)
        for (int column = 0; column < MINE_COLUMNS; column++) {
            char symbol = reader->cells[row][column];
            const char *fault = fault_of(symbol, column, row);
            if (fault)
                return refuse(reader, column, row, fault);
            if (symbol == '.' || symbol == '%')
                ground[row][column] = symbol == '.' ? GROUND_TUNNEL : GROUND_DEBRIS;
            if (is_open(ground[row][column]) && is_open(ground[row][column - 1]) &&
                is_open(ground[row - 1][column]) && is_open(ground[row - 1][column - 1]))
                return refuse(reader, column, row,
                              "this makes a hole two cells square, which Pete could not enter");
        }
    return true;
}

static bool is_covered(const MineReader *reader, Rect area, char symbol)
{
    for (int row = area.y; row < area.y + area.height; row++)
        for (int column = area.x; column < area.x + area.width; column++)
            if (reader->cells[row][column] != symbol)
                return false;
    return true;
}

/* Adds a goodie to the mine, and erases it from the reader's cells so that it is not found
 * twice. */
static bool take_goodie(MineReader *reader, DrawnMine *mine, Goodie goodie)
{
    Rect area = goodie_area(goodie);
    bool is_face = goodie_size(goodie.kind) == SIZE_LARGE && is_covered(reader, area, 'F');
    if (is_face && mine->face != NO_FACE)
        return refuse(reader, area.x, area.y, "there is only one face");
    mine->face = is_face ? mine->goodie_count : mine->face;
    for (int row = area.y; row < area.y + area.height; row++)
        for (int column = area.x; column < area.x + area.width; column++) {
            if (reader->cells[row][column] == 'F' && !is_face)
                return refuse(reader, column, row, "the face, 'F', is two cells square");
            if (is_open(mine->ground[row][column]))
                return refuse(reader, column, row, "a 'goodie' line buries one here, in a tunnel");
            reader->cells[row][column] = '#';
        }
    mine->goodies[mine->goodie_count++] = goodie;
    return true;
}

/* Returns the largest goodie that fits the symbols drawn here. Its kind depends only on its
 * place. */
static Goodie goodie_drawn_at(const MineReader *reader, int column, int row)
{
    static const GoodieSize sizes[] = {SIZE_LARGE, SIZE_WIDE, SIZE_TALL, SIZE_SMALL};
    Goodie goodie = {.cell = {(int8_t)column, (int8_t)row}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const GoodieShape *shape = &goodie_shapes[sizes[i]];
        goodie.kind =
            (uint8_t)(shape->first + noise_at(column, row) % (shape->last - shape->first + 1));
        if (is_covered(reader, goodie_area(goodie), reader->cells[row][column]))
            break;
    }
    return goodie;
}

bool read_drawn_mine(const Settings *settings, DrawnMine *mine, uint64_t *line, Problem *problem)
{
    MineReader reader = {.problem = problem};
    reader.line = line;
    mine->goodie_count = 0;
    mine->face = NO_FACE;
    if (!place_rows(&reader, &settings->text_map) || !read_ground(&reader, mine->ground))
        return false;
    for (int i = 0; i < settings->place_count; i++)
        if (!take_goodie(&reader, mine, goodie_placed(settings->places[i])))
            return false;
    for (int row = TOP_ROW; row <= BOTTOM_ROW; row++)
        for (int column = LEFT_COLUMN; column <= RIGHT_COLUMN; column++)
            if (strchr("$F", reader.cells[row][column]) &&
                !take_goodie(&reader, mine, goodie_drawn_at(&reader, column, row)))
                return false;
    if (mine->goodie_count > 0)
        return true;
    problem_set(problem, "this mine has no goodie, '$'");
    return text_map_locate(&settings->text_map.rows[0], 0, line, problem);
}
