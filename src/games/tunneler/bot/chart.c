/* Records the ground that a bot has seen, and finds routes with Dijkstra's algorithm. */
#include "games/tunneler/bot/chart.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>

enum {
    TUNNEL_COST = LATTICE * (FRAME_COST + STEP_COST),
    DIRT_COST = LATTICE * (DIG_FRAMES * FRAME_COST + STEP_COST + DIG_COST),
    DIAGONAL_COST = 2, /* not the rules', but it keeps routes straight */
    TURN_COST = 3,
    FARTHEST = 2 * FULL,
};

void chart_init(Chart *chart, const Tunneler *game)
{
    *chart = (Chart){.columns = game->width / LATTICE + 2, .rows = game->height / LATTICE + 2};
    chart->nodes = allocate((size_t)chart->columns * (size_t)chart->rows * sizeof(Node));
}

Chart chart_copy(const Chart *chart)
{
    size_t size = (size_t)chart->columns * (size_t)chart->rows * sizeof(Node);
    Chart copy = {chart->columns, chart->rows, .nodes = copy_of_memory(chart->nodes, size)};
    for (size_t i = 0; i < chart->reached_count; i++)
        copy.nodes[chart->reached[i]].cost = 0;
    return copy;
}

void chart_free(Chart *chart)
{
    free(chart->nodes);
    free(chart->reached);
    free(chart->edge);
    free(chart->heap);
}

int chart_node_at(const Chart *chart, Point point)
{
    return (point.y + LATTICE / 2) / LATTICE * chart->columns + (point.x + LATTICE / 2) / LATTICE;
}

Point chart_point(const Chart *chart, int node)
{
    return (Point){(int16_t)(node % chart->columns * LATTICE),
                   (int16_t)(node / chart->columns * LATTICE)};
}

NodeKind chart_kind(const Chart *chart, int x, int y)
{
    if (x < 0 || y < 0 || x / LATTICE >= chart->columns || y / LATTICE >= chart->rows)
        return NODE_BLOCKED;
    return chart->nodes[y / LATTICE * chart->columns + x / LATTICE].kind;
}

int chart_cost(const Chart *chart, int node)
{
    return chart->nodes[node].cost ? chart->nodes[node].cost - 1 : NO_WAY;
}

static bool square_has(const Tunneler *game, int x, int y, int reach, Terrain terrain)
{
    for (int down = -reach; down <= reach; down++)
        for (int across = -reach; across <= reach; across++)
            if (terrain_at(game, x + across, y + down) == terrain)
                return true;
    return false;
}

void chart_look(Chart *chart, const Tunneler *game, const Tank *tank)
{
    Rect view = view_of(tank);
    for (int row = max_int(view.y, 0) / LATTICE;
         row < chart->rows && row * LATTICE < view.y + view.height; row++)
        for (int column = max_int(view.x, 0) / LATTICE;
             column < chart->columns && column * LATTICE < view.x + view.width; column++) {
            int x = column * LATTICE, y = row * LATTICE;
            uint8_t *kind = &chart->nodes[row * chart->columns + column].kind;
            if (!can_see(tank, x - TANK_REACH, y - TANK_REACH) ||
                !can_see(tank, x + TANK_REACH, y + TANK_REACH))
                continue;
            if (*kind == NODE_UNKNOWN)
                *kind = square_has(game, x, y, TANK_REACH, TERRAIN_ROCK) ? NODE_BLOCKED : NODE_DIRT;
            if (*kind == NODE_DIRT && !square_has(game, x, y, 1, TERRAIN_DIRT))
                *kind = NODE_TUNNEL;
        }
}

/* The heap holds a cost in its high half and a node in its low. */
static void push(Chart *chart, int node, int cost)
{
    if (chart->heap_count == chart->heap_room)
        chart->heap = grow_array(chart->heap, chart->heap_room++, sizeof *chart->heap);
    uint64_t entry = (uint64_t)cost << 32 | (uint32_t)node;
    size_t at = chart->heap_count++;
    for (; at > 0 && chart->heap[(at - 1) / 2] > entry; at = (at - 1) / 2)
        chart->heap[at] = chart->heap[(at - 1) / 2];
    chart->heap[at] = entry;
}

static uint64_t pop(Chart *chart)
{
    uint64_t *heap = chart->heap, least = heap[0], last = heap[--chart->heap_count];
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < chart->heap_count; at = child) {
        child += child + 1 < chart->heap_count && heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return least;
}

static void reach(Chart *chart, int index, int cost, int heading)
{
    Node *node = &chart->nodes[index];
    if (cost > FARTHEST || cost >= chart_cost(chart, index))
        return;
    if (node->cost == 0) {
        chart->reached = grow_array(chart->reached, chart->reached_count, sizeof(int));
        chart->reached[chart->reached_count++] = index;
    }
    node->cost = (uint16_t)(cost + 1);
    node->heading = (uint8_t)heading;
    push(chart, index, cost);
}

/* An open node is never on the chart's rim, so its neighbours need no checking. */
static void expand(Chart *chart, int index, int cost)
{
    const Node *nodes = chart->nodes;
    bool on_edge = false;
    for (int heading = 0; heading < HEADINGS; heading++) {
        int across = heading_across[heading], down = heading_down[heading] * chart->columns;
        NodeKind kind = nodes[index + across + down].kind;
        on_edge |= kind == NODE_UNKNOWN;
        if (kind < NODE_DIRT || nodes[index + across].kind == NODE_BLOCKED ||
            nodes[index + down].kind == NODE_BLOCKED)
            continue;
        int step = kind == NODE_DIRT ? DIRT_COST : TUNNEL_COST;
        step += heading % 2 * DIAGONAL_COST + (heading == nodes[index].heading ? 0 : TURN_COST);
        reach(chart, index + across + down, cost + step, heading);
    }
    if (on_edge) {
        chart->edge = grow_array(chart->edge, chart->edge_count, sizeof(int));
        chart->edge[chart->edge_count++] = index;
    }
}

/* The nearest node may be too close to rock, though the tank is not. */
static int nearest_open_node(const Chart *chart, Point from)
{
    int best = -1, least = NO_WAY;
    for (int y = from.y / LATTICE * LATTICE - LATTICE; y <= from.y + LATTICE + 1; y += LATTICE)
        for (int x = from.x / LATTICE * LATTICE - LATTICE; x <= from.x + LATTICE + 1;
             x += LATTICE) {
            int distance = abs(x - from.x) + abs(y - from.y);
            if (chart_kind(chart, x, y) >= NODE_DIRT && distance < least) {
                least = distance;
                best = chart_node_at(chart, (Point){(int16_t)x, (int16_t)y});
            }
        }
    return best;
}

void chart_survey(Chart *chart, Point from)
{
    for (size_t i = 0; i < chart->reached_count; i++)
        chart->nodes[chart->reached[i]].cost = 0;
    chart->reached_count = chart->edge_count = 0;
    chart->start = nearest_open_node(chart, from);
    if (chart->start >= 0)
        reach(chart, chart->start, 0, 0);
    while (chart->heap_count > 0) {
        uint64_t entry = pop(chart);
        int index = (int)(uint32_t)entry, cost = (int)(entry >> 32);
        if (cost == chart_cost(chart, index))
            expand(chart, index, cost);
    }
}

static int node_before(const Chart *chart, int node)
{
    int heading = chart->nodes[node].heading;
    return node - heading_across[heading] - heading_down[heading] * chart->columns;
}

int chart_route(const Chart *chart, int goal, Point *route, int most)
{
    int length = 1;
    for (int node = goal; node != chart->start; node = node_before(chart, node))
        length++;
    for (int node = goal, place = length - 1; place >= 0; place--) {
        if (place < most)
            route[place] = chart_point(chart, node);
        if (place > 0)
            node = node_before(chart, node);
    }
    return min_int(length, most);
}
