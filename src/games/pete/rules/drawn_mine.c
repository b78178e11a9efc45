/* Reading a drawing, and refusing what the rules could not play. */
#include "games/pete/rules/drawn_mine.h"

#include "base/numbers.h"

#include <string.h>

typedef struct {
    char cells[MINE_ROWS][MINE_COLUMNS];
    const TextMapRow *sources[MINE_ROWS]; /* NULL for a row that was left out */
    uint64_t *line;
    Problem *problem;
} Sheet;

static bool refuse(const Sheet *document, int column, int row, const char *cause)
{
    problem_set(document->problem, "%s", cause);
    return text_map_locate(document->sources[row], column, document->line, document->problem);
}

/* The surface and the floor may be drawn or not, and missing rows are the deepest. */
static bool place_rows(Sheet *document, const TextMap *text_map)
{
    int first = 0, end = text_map->row_count;
    while (first < end && is_all_wall(&text_map->rows[first]))
        first++;
    while (end > first && is_all_wall(&text_map->rows[end - 1]))
        end--;
    memset(document->cells, ' ', sizeof document->cells);
    for (int row = SURFACE_ROWS; first < end; row++) {
        document->sources[row] = &text_map->rows[first++];
        if (row > BOTTOM_ROW)
            return refuse(document, 0, row,
                          "there are only 19 rows between the surface and the floor");
        for (int column = 0; column < MINE_COLUMNS; column++)
            document->cells[row][column] = text_map_cell(document->sources[row], column);
    }
    return true;
}

/* Why this cannot be drawn here, or NULL. */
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

static bool read_ground(const Sheet *document, Layout ground)
{
    lay_plain_ground(ground);
    for (int row = SURFACE_ROWS; row <= BOTTOM_ROW && document->sources[row]; row++)
        for (int column = 0; column < MINE_COLUMNS; column++) {
            char symbol = document->cells[row][column];
            const char *fault = fault_of(symbol, column, row);
            if (fault)
                return refuse(document, column, row, fault);
            if (symbol == '.' || symbol == '%')
                ground[row][column] = symbol == '.' ? GROUND_TUNNEL : GROUND_DEBRIS;
            if (is_open(ground[row][column]) && is_open(ground[row][column - 1]) &&
                is_open(ground[row - 1][column]) && is_open(ground[row - 1][column - 1]))
                return refuse(document, column, row,
                              "this makes a hole two cells square, which Pete could not enter");
        }
    return true;
}

static bool is_covered(const Sheet *document, Rect area, char symbol)
{
    for (int row = area.y; row < area.y + area.height; row++)
        for (int column = area.x; column < area.x + area.width; column++)
            if (document->cells[row][column] != symbol)
                return false;
    return true;
}

static bool take_goodie(Sheet *document, DrawnMine *mine, Goodie goodie)
{
    Rect area = goodie_area(goodie);
    bool is_face = goodie_size(goodie.kind) == SIZE_LARGE && is_covered(document, area, 'F');
    if (is_face && mine->face != NO_FACE)
        return refuse(document, area.x, area.y, "there is only one face");
    mine->face = is_face ? mine->goodie_count : mine->face;
    for (int row = area.y; row < area.y + area.height; row++)
        for (int column = area.x; column < area.x + area.width; column++) {
            if (document->cells[row][column] == 'F' && !is_face)
                return refuse(document, column, row, "the face, 'F', is two cells square");
            if (is_open(mine->ground[row][column]))
                return refuse(document, column, row,
                              "a 'goodie' line buries one here, in a tunnel");
            document->cells[row][column] = '#';
        }
    mine->goodies[mine->goodie_count++] = goodie;
    return true;
}

/* The largest that fits, of a kind that depends only on the place. */
static Goodie goodie_drawn_at(const Sheet *document, int column, int row)
{
    static const GoodieSize sizes[] = {SIZE_LARGE, SIZE_WIDE, SIZE_TALL, SIZE_SMALL};
    Goodie goodie = {.cell = {(int8_t)column, (int8_t)row}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const GoodieShape *shape = &goodie_shapes[sizes[i]];
        goodie.kind =
            (uint8_t)(shape->first + noise_at(column, row) % (shape->last - shape->first + 1));
        if (is_covered(document, goodie_area(goodie), document->cells[row][column]))
            break;
    }
    return goodie;
}

bool read_drawn_mine(const Settings *settings, DrawnMine *mine, uint64_t *line, Problem *problem)
{
    Sheet document = {.problem = problem};
    document.line = line;
    mine->goodie_count = 0;
    mine->face = NO_FACE;
    if (!place_rows(&document, &settings->text_map) || !read_ground(&document, mine->ground))
        return false;
    for (int i = 0; i < settings->place_count; i++)
        if (!take_goodie(&document, mine, goodie_placed(settings->places[i])))
            return false;
    for (int row = TOP_ROW; row <= BOTTOM_ROW; row++)
        for (int column = LEFT_COLUMN; column <= RIGHT_COLUMN; column++)
            if (strchr("$F", document.cells[row][column]) &&
                !take_goodie(&document, mine, goodie_drawn_at(&document, column, row)))
                return false;
    if (mine->goodie_count > 0)
        return true;
    problem_set(problem, "this mine has no goodie, '$'");
    return text_map_locate(&settings->text_map.rows[0], 0, line, problem);
}
