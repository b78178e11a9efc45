/* What a bot remembers of the ground, on a lattice, and the cheapest ways across it. */
#ifndef PROSPECTOR_GAMES_TUNNELER_BOT_CHART_H
#define PROSPECTOR_GAMES_TUNNELER_BOT_CHART_H

#include "games/tunneler/tunneler.h"

/* Doors lie on the lattice, as bases do. */
enum { LATTICE = BASE_GRID, NO_WAY = 1 << 20 };

typedef enum { NODE_UNKNOWN, NODE_BLOCKED, NODE_DIRT, NODE_TUNNEL } NodeKind;

typedef struct {
    uint8_t kind;    /* NodeKind */
    uint8_t heading; /* of the step that led here */
    uint16_t cost;   /* in energy, plus 1; 0 if the last survey did not get here */
} Node;

typedef struct {
    int columns, rows;
    Node *nodes;
    int start;
    int *reached, *edge; /* the survey's nodes, and those of them that are next to the unknown */
    size_t reached_count, edge_count;
    uint64_t *heap;
    size_t heap_count, heap_room;
} Chart;

void chart_init(Chart *chart, const Tunneler *game);
/* The copy has what the bot has seen, but not the last survey. */
Chart chart_copy(const Chart *chart);
void chart_free(Chart *chart);

/* Notes all that the tank can see. */
void chart_look(Chart *chart, const Tunneler *game, const Tank *tank);

/* Finds the cost from here to every known place. */
void chart_survey(Chart *chart, Point from);

int chart_node_at(const Chart *chart, Point point);
Point chart_point(const Chart *chart, int node);
NodeKind chart_kind(const Chart *chart, int x, int y); /* off the map is blocked */
int chart_cost(const Chart *chart, int node);          /* or NO_WAY */

/* The first nodes of the way to a surveyed one, nearest first. Returns how many. */
int chart_route(const Chart *chart, int goal, Point *route, int most);

#endif
