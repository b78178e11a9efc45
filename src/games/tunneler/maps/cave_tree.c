/* A cave's first phase: the shortest tree through scattered points. */
#include "base/memory.h"
#include "base/numbers.h"
#include "games/tunneler/maps/map.h"

#include <stdlib.h>

enum {
    POINTS = 150,
    POINTS_AREA = 1000 * 500, /* the area, in pixels, that gets POINTS points */
    MARGIN = 30,
    FIRST_REACH = 128, /* about two spacings; longer links are looked for only if needed */
};

typedef struct {
    int length_squared, from, to;
} Edge;

typedef struct {
    Point *points; /* from left to right */
    int *leaders;  /* union-find */
    int count, groups;
} Forest;

static int left_first(const void *a, const void *b)
{
    const Point *p = a, *q = b;
    return p->x != q->x ? p->x - q->x : p->y - q->y;
}

/* Ties are broken in full, because qsort may order equals differently on each system. */
static int shortest_first(const void *a, const void *b)
{
    const Edge *p = a, *q = b;
    if (p->length_squared != q->length_squared)
        return p->length_squared - q->length_squared;
    return p->from != q->from ? p->from - q->from : p->to - q->to;
}

static int leader_of(const Forest *forest, int point)
{
    while (forest->leaders[point] != point)
        point = forest->leaders[point] = forest->leaders[forest->leaders[point]];
    return point;
}

static void open_line(const Plane *open, Point from, Point to)
{
    int steps = max_int(1, max_int(abs(to.x - from.x), abs(to.y - from.y)));
    for (int step = 0; step <= steps; step++) {
        int x = from.x + (to.x - from.x) * step / steps;
        plane_set_span(open, from.y + (to.y - from.y) * step / steps, x, x, true);
    }
}

/* Kruskal's algorithm, over the links that are no longer than `reach`. */
static void join_within(Forest *forest, const Plane *open, int reach)
{
    const Point *points = forest->points;
    Edge *links = NULL;
    size_t count = 0;
    for (int from = 0; from < forest->count; from++)
        for (int to = from + 1; to < forest->count && points[to].x - points[from].x <= reach;
             to++) {
            int across = points[to].x - points[from].x, down = points[to].y - points[from].y;
            if (across * across + down * down <= reach * reach &&
                leader_of(forest, from) != leader_of(forest, to)) {
                links = grow_array(links, count, sizeof *links);
                links[count++] = (Edge){across * across + down * down, from, to};
            }
        }
    if (links)
        qsort(links, count, sizeof *links, shortest_first);
    for (size_t i = 0; i < count; i++) {
        int from = leader_of(forest, links[i].from), to = leader_of(forest, links[i].to);
        if (from != to) {
            forest->leaders[from] = to;
            forest->groups--;
            open_line(open, points[links[i].from], points[links[i].to]);
        }
    }
    free(links);
}

Point cave_open_tree(const Plane *open, Rng *rng)
{
    int count = (int)((int64_t)POINTS * open->width * open->height / POINTS_AREA);
    Forest forest = {allocate((size_t)count * sizeof(Point)), allocate((size_t)count * sizeof(int)),
                     count, count};
    for (int i = 0; i < count; i++) {
        forest.points[i].x = (int16_t)(MARGIN + rng_below(rng, open->width - 2 * MARGIN));
        forest.points[i].y = (int16_t)(MARGIN + rng_below(rng, open->height - 2 * MARGIN));
        forest.leaders[i] = i;
    }
    qsort(forest.points, (size_t)count, sizeof(Point), left_first);
    for (int reach = FIRST_REACH; forest.groups > 1; reach += reach / 2)
        join_within(&forest, open, reach);
    Point inside = forest.points[count / 2];
    free(forest.points);
    free(forest.leaders);
    return inside;
}
