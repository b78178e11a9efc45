/* The beam, and what makes one place in it better than another. */
#include "games/pete/bot/search.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/pete/bot/tour.h"
#include "games/pete/rules/rules.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 40,
    MAX_DEPTH = 5000,
    PATIENCE = 30,     /* moves without progress before another tour is tried */
    MAX_STEPS = 30000, /* over all tours */
    PLAIN_TOURS = 12,  /* after which water counts for more or less, and some tours are strange */
    CELL_COST = 8,
    MARK_COST = 6, /* for each row that the water has climbed */
};

typedef struct {
    Move move;
    uint8_t parent;
} Step;

typedef struct {
    Pete *game;
    TourLeft left;
    int cost;
    uint32_t place; /* the cell and the goodies left */
} Node;

typedef struct {
    Node nodes[WIDTH];
    int count;
} Beam;

struct Search {
    Pete *start, *single_stage;
    size_t size;
    Rng rng;
    Tour tour;
    Beam beam, next;
    int depth, steps, tours;
    int mark_cost;
    int least_to_go, progress_at;
    bool done;
    int best_goodies_left, move_count;
    Move moves[MAX_DEPTH];
    Step links[MAX_DEPTH][WIDTH];
};

static void restart(Search *search)
{
    Node *root = &search->beam.nodes[0];
    bool is_strange = ++search->tours > PLAIN_TOURS && search->tours % 3 == 0;
    tour_plan(&search->tour, search->start, is_strange, &search->rng);
    search->mark_cost =
        search->tours > PLAIN_TOURS ? rng_below(&search->rng, 8 * MARK_COST) : MARK_COST;
    memcpy(root->game, search->start, search->size);
    root->left = tour_left(&search->tour, root->game);
    search->beam.count = 1;
    search->depth = search->progress_at = 0;
    search->least_to_go = INT_MAX;
}

Search *search_create(const Pete *start)
{
    Search *search = allocate(sizeof *search);
    search->size = pete_size(start);
    search->start = pete_copy(start);
    search->single_stage = allocate(search->size);
    for (int i = 0; i < WIDTH; i++) {
        search->beam.nodes[i].game = allocate(search->size);
        search->next.nodes[i].game = allocate(search->size);
    }
    search->best_goodies_left = INT_MAX;
    restart(search);
    return search;
}

void search_destroy(Search *search)
{
    if (!search)
        return;
    for (int i = 0; i < WIDTH; i++) {
        free(search->beam.nodes[i].game);
        free(search->next.nodes[i].game);
    }
    free(search->start);
    free(search->single_stage);
    free(search);
}

/* Keeps the moves up to a node of the present beam, and then one more. */
static void keep_moves(Search *search, int node, Move last)
{
    search->move_count = search->depth + 1;
    search->moves[search->depth] = last;
    for (int depth = search->depth - 1; depth >= 0; depth--) {
        search->moves[depth] = search->links[depth][node].move;
        node = search->links[depth][node].parent;
    }
}

/* Runs on to Pete's next choice. No frames means that the move is pointless or fatal. */
static Move try_move(Pete *game, Held held)
{
    Move move = {held, 0};
    do {
        pete_frame(game, held);
        bool blocked = held && !game->mine.pete.moving && !game->mine.bumped;
        if (move.frames++ == 0 && blocked && game->mine.goodies_left > 0 && game->mine.clock > 1)
            return (Move){0};
    } while (!pete_chooses_next_frame(game) || (game->phase == PHASE_PLAY && game->mine.bumped));
    bool lost = game->phase == PHASE_DYING || is_water(game->mine.ground[TOP_ROW][SHAFT]);
    return lost ? (Move){0} : move;
}

/* The slot for a newcomer: that of a worse one in its place, a free one or the worst. Else -1. */
static int slot_for(Beam *beam, const Node *node)
{
    int worst = 0;
    for (int i = 0; i < beam->count; i++) {
        const Node *other = &beam->nodes[i];
        if (other->place == node->place)
            return node->cost < other->cost ? i : -1;
        worst = other->cost > beam->nodes[worst].cost ? i : worst;
    }
    if (beam->count < WIDTH)
        return beam->count++;
    return node->cost < beam->nodes[worst].cost ? worst : -1;
}

static void offer(Search *search, int parent, Move move)
{
    const Node *from = &search->beam.nodes[parent];
    const Mine *mine = &search->single_stage->mine;
    Node node = {.game = search->single_stage, .left = from->left};
    if (mine->goodies_left != from->game->mine.goodies_left)
        node.left = tour_left(&search->tour, node.game);
    int to_go = tour_cells_to_go(node.left, node.game);
    node.place = (uint32_t)mine->goodies_left << 16 | (uint32_t)mine->pete.cell.row << 8 |
                 (uint32_t)mine->pete.cell.column;
    node.cost = CELL_COST * to_go - search->mark_cost * mine->flood.mark +
                rng_below(&search->rng, CELL_COST);
    if (to_go < search->least_to_go) {
        search->least_to_go = to_go;
        search->progress_at = search->depth;
    }
    if (mine->goodies_left < search->best_goodies_left) {
        search->best_goodies_left = mine->goodies_left;
        keep_moves(search, parent, move);
    }
    int slot = slot_for(&search->next, &node);
    if (slot >= 0) {
        search->single_stage = search->next.nodes[slot].game;
        search->next.nodes[slot] = node;
        search->links[search->depth][slot] = (Step){move, (uint8_t)parent};
    }
}

bool search_step(Search *search)
{
    static const Held choices[] = {HELD_UP, HELD_DOWN, HELD_LEFT, HELD_RIGHT};
    search->next.count = 0;
    for (int parent = 0; parent < search->beam.count && !search->done; parent++)
        for (int i = 0; i < COUNT_OF(choices) && !search->done; i++) {
            memcpy(search->single_stage, search->beam.nodes[parent].game, search->size);
            Move move = try_move(search->single_stage, choices[i]);
            search->done = search->single_stage->phase == PHASE_LEVEL_END;
            if (search->done)
                keep_moves(search, parent, move);
            else if (move.frames > 0)
                offer(search, parent, move);
        }
    Beam spent = search->beam;
    search->beam = search->next;
    search->next = spent;
    search->depth++;
    search->done |= ++search->steps == MAX_STEPS;
    if (search->beam.count == 0 || search->depth - search->progress_at > PATIENCE ||
        search->depth == MAX_DEPTH)
        restart(search);
    return search->done;
}

const Move *search_moves(const Search *search, int *count)
{
    *count = search->move_count;
    return search->moves;
}
