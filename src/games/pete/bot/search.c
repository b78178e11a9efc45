/* A beam search that keeps the states that are furthest along a tour and have the lowest water. */
#include "games/pete/bot/search.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/pete/bot/tour.h"
#include "games/pete/rules/rules.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    BEAM_WIDTH = 40,
    MAX_DEPTH = 5000,
    PATIENCE = 30,     /* moves without progress before another tour is tried */
    MAX_STEPS = 30000, /* the limit on the steps of all tours together */
    PLAIN_TOURS = 12,  /* later tours weigh the water at random, and some take a detour */
    CELL_COST = 8,     /* the cost of each cell that is still to be walked */
    MARK_COST = 6,     /* the cost of each row that the water has climbed */
};

typedef struct {
    Move move;
    uint8_t parent;
} Step;

typedef struct {
    Pete *game;
    TourLeft left;
    int cost;
    uint32_t place; /* packs Pete's cell and the number of goodies left; unique in a beam */
} Node;

typedef struct {
    Node nodes[BEAM_WIDTH];
    int count;
} Beam;

struct Search {
    Pete *start, *scratch;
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
    Step links[MAX_DEPTH][BEAM_WIDTH];
};

/* Starts again from the beginning of the mine, with a new tour. */
static void restart(Search *search)
{
    Node *root = &search->beam.nodes[0];
    bool with_detour = ++search->tours > PLAIN_TOURS && search->tours % 3 == 0;
    tour_plan(&search->tour, search->start, with_detour, &search->rng);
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
    search->scratch = allocate(search->size);
    for (int i = 0; i < BEAM_WIDTH; i++) {
        search->beam.nodes[i].game = allocate(search->size);
        search->next.nodes[i].game = allocate(search->size);
    }
    search->best_goodies_left = INT_MAX;
    restart(search);
    return search;
}

Search *search_copy(const Search *search)
{
    Search *copy = copy_of_memory(search, sizeof *search);
    copy->start = copy_of_memory(search->start, search->size);
    copy->scratch = allocate(search->size);
    for (int i = 0; i < BEAM_WIDTH; i++) {
        copy->beam.nodes[i].game = copy_of_memory(search->beam.nodes[i].game, search->size);
        copy->next.nodes[i].game = allocate(search->size);
    }
    return copy;
}

void search_destroy(Search *search)
{
    if (!search)
        return;
    for (int i = 0; i < BEAM_WIDTH; i++) {
        free(search->beam.nodes[i].game);
        free(search->next.nodes[i].game);
    }
    free(search->start);
    free(search->scratch);
    free(search);
}

/* Saves, as the best plan, the moves that lead to a node of the present beam and then `last`. */
static void keep_moves(Search *search, int node, Move last)
{
    search->move_count = search->depth + 1;
    search->moves[search->depth] = last;
    for (int depth = search->depth - 1; depth >= 0; depth--) {
        search->moves[depth] = search->links[depth][node].move;
        node = search->links[depth][node].parent;
    }
}

/* Plays on until Pete can next choose a way. Returns a move of 0 frames if it is blocked or
 * fatal. */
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

/* Chooses where a new node goes in the beam. It replaces a worse node that has the same place, or
 * takes a free slot, or replaces the worst node. Returns -1 if it is not good enough. */
static int slot_for(Beam *beam, const Node *node)
{
    int worst = 0;
    for (int i = 0; i < beam->count; i++) {
        const Node *other = &beam->nodes[i];
        if (other->place == node->place)
            return node->cost < other->cost ? i : -1;
        worst = other->cost > beam->nodes[worst].cost ? i : worst;
    }
    if (beam->count < BEAM_WIDTH)
        return beam->count++;
    return node->cost < beam->nodes[worst].cost ? worst : -1;
}

static void add_candidate(Search *search, int parent, Move move)
{
    const Node *from = &search->beam.nodes[parent];
    const Mine *mine = &search->scratch->mine;
    Node node = {.game = search->scratch, .left = from->left};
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
        search->scratch = search->next.nodes[slot].game;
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
            memcpy(search->scratch, search->beam.nodes[parent].game, search->size);
            Move move = try_move(search->scratch, choices[i]);
            search->done = search->scratch->phase == PHASE_LEVEL_END;
            if (search->done)
                keep_moves(search, parent, move);
            else if (move.frames > 0)
                add_candidate(search, parent, move);
        }
    Beam previous = search->beam;
    search->beam = search->next;
    search->next = previous;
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
