/* A beam search that keeps the states that are furthest along a tour and have the lowest water. */
#include "games/pete/bot/beam.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/pete/rules/rules.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATIENCE = 30,   /* moves without progress before the search is stuck */
    CELL_COST = 8,   /* the cost of each cell that is still to be walked */
    SPARE_CELLS = 2, /* allowed past a deadline, because Pete may find a short cut */
    MOST_CHOICES = 8,
};

typedef struct {
    Move move;
    uint8_t parent;
} Step;

typedef struct {
    Pete *game;
    TourLeft left;
    int cost;
} Node;

/* The states that are kept after one number of moves. */
typedef struct {
    Node nodes[WIDEST_BEAM];
    int count;
} Layer;

struct Beam {
    int width;
    size_t size; /* of a state */
    Pete *scratch;
    BeamGoal goal;
    Layer layer, next;
    /* For each node of the next layer, its key_of, which is unique there. The rest are 0. */
    uint32_t keys[WIDEST_BEAM];
    int worst; /* the first node there with the highest cost, once the layer is full */
    int depth;
    int least_to_go, progress_at;
    uint64_t moves_tried;
    Route best;
    int best_goodies_left;
    /* For each depth that has been reached, how each node of that layer was made. */
    Step (*links)[WIDEST_BEAM];
    int link_rows;
};

Beam *beam_create(const Pete *game, int width)
{
    Beam *beam = allocate(sizeof *beam);
    beam->width = width;
    beam->size = pete_size(game);
    beam->scratch = allocate(beam->size);
    for (int i = 0; i < width; i++) {
        beam->layer.nodes[i].game = allocate(beam->size);
        beam->next.nodes[i].game = allocate(beam->size);
    }
    beam->best_goodies_left = INT_MAX;
    return beam;
}

static void add_link_row(Beam *beam)
{
    beam->links = grow_array(beam->links, (size_t)beam->link_rows++, sizeof *beam->links);
}

Beam *beam_copy(const Beam *beam)
{
    Beam *copy = copy_of_memory(beam, sizeof *beam);
    copy->scratch = allocate(beam->size);
    copy->links = NULL;
    for (copy->link_rows = 0; copy->link_rows < beam->link_rows;) {
        int row = copy->link_rows;
        add_link_row(copy);
        memcpy(copy->links[row], beam->links[row], sizeof *beam->links);
    }
    for (int i = 0; i < beam->width; i++) {
        copy->layer.nodes[i].game = copy_of_memory(beam->layer.nodes[i].game, beam->size);
        copy->next.nodes[i].game = allocate(beam->size);
    }
    return copy;
}

void beam_destroy(Beam *beam)
{
    for (int i = 0; i < beam->width; i++) {
        free(beam->layer.nodes[i].game);
        free(beam->next.nodes[i].game);
    }
    free(beam->scratch);
    free(beam->links);
    free(beam);
}

void beam_start(Beam *beam, const Pete *start, const BeamGoal *goal)
{
    Node *root = &beam->layer.nodes[0];
    beam->goal = *goal;
    memcpy(root->game, start, beam->size);
    root->left = tour_left(&goal->tour, start);
    beam->layer.count = 1;
    beam->depth = beam->progress_at = 0;
    beam->least_to_go = INT_MAX;
}

/* Saves, as the best plan, the moves that lead to a node of the present layer and then `last`. */
static void keep_moves(Beam *beam, int node, Move last)
{
    beam->best_goodies_left = beam->scratch->mine.goodies_left;
    beam->best.count = beam->depth + 1;
    beam->best.moves[beam->depth] = last;
    for (int depth = beam->depth - 1; depth >= 0; depth--) {
        beam->best.moves[depth] = beam->links[depth][node].move;
        node = beam->links[depth][node].parent;
    }
}

/* Plays on until Pete can next choose a way. Returns a move of 0 frames if it is blocked or
 * fatal. */
static Move try_move(Pete *game, Held held)
{
    Move move = {held, 0};
    bool can_be_blocked = game->mine.clock > 0 && pete_chooses_next_frame(game);
    do {
        pete_frame(game, held);
        bool blocked = can_be_blocked && !game->mine.pete.moving && !game->mine.bumped;
        if (move.frames++ == 0 && blocked && game->mine.goodies_left > 0)
            return (Move){0};
    } while (!pete_chooses_next_frame(game) || (game->phase == PHASE_PLAY && game->mine.bumped));
    bool lost = game->phase == PHASE_DYING || is_water(game->mine.ground[TOP_ROW][SHAFT]);
    return lost ? (Move){0} : move;
}

/* Packs a cell for Pete and the number of goodies left. */
static uint32_t key_of(const Mine *mine, Place cell)
{
    return (uint32_t)mine->goodies_left << 16 | (uint32_t)cell.row << 8 | (uint32_t)cell.column;
}

static int cost_of(const Beam *beam, const Mine *mine, int to_go)
{
    return CELL_COST * to_go - beam->goal.mark_cost * mine->flood.mark;
}

static bool is_next_layer_full(const Beam *beam)
{
    return beam->next.count == (beam->goal.quick_width ? beam->goal.quick_width : beam->width);
}

/* Chooses where a new node would go in the next layer. It replaces a worse node that has the same
 * key, or takes a free slot, or replaces the worst node. Returns -1 if it is not good enough. */
static int slot_for(const Beam *beam, uint32_t key, int cost)
{
    const Node *nodes = beam->next.nodes;
    if (is_next_layer_full(beam) && cost >= nodes[beam->worst].cost)
        return -1;
    int same = -1;
    for (int i = 0; i < WIDEST_BEAM; i++) /* with no early exit, the compiler can vectorise this */
        same += beam->keys[i] == key ? i + 1 : 0;
    if (same >= 0)
        return cost < nodes[same].cost ? same : -1;
    return is_next_layer_full(beam) ? beam->worst : beam->next.count;
}

/* The node takes the scratch state with it, and the slot's old state becomes the scratch. */
static void keep_node(Beam *beam, int slot, uint32_t key, const Node *node)
{
    Layer *layer = &beam->next;
    bool worst_may_change = slot == layer->count || slot == beam->worst;
    beam->scratch = layer->nodes[slot].game;
    layer->nodes[slot] = *node;
    layer->count = max_int(layer->count, slot + 1);
    beam->keys[slot] = key;
    if (!worst_may_change || !is_next_layer_full(beam))
        return;
    int highest = INT_MIN, worst = 0;
    for (int i = 0; i < layer->count; i++) {
        worst = layer->nodes[i].cost > highest ? i : worst;
        highest = max_int(highest, layer->nodes[i].cost);
    }
    beam->worst = worst;
}

static void add_candidate(Beam *beam, int parent, Move move, Rng *rng)
{
    const Node *from = &beam->layer.nodes[parent];
    const Mine *mine = &beam->scratch->mine;
    Node node = {.game = beam->scratch, .left = from->left};
    if (mine->goodies_left != from->game->mine.goodies_left)
        node.left = tour_left(&beam->goal.tour, node.game);
    int cells = tour_cells_to_go(node.left, node.game);
    int to_go = cells + WORTH_OF_A_GOODIE * node.left.goodies;
    node.cost = cost_of(beam, mine, to_go) + rng_below(rng, CELL_COST);
    if (beam->goal.deadline) {
        if ((int)mine->clock + (cells - SPARE_CELLS) * frames_a_cell(mine) > beam->goal.deadline)
            return;
        node.cost += CELL_COST * (int)mine->clock / frames_a_cell(mine);
    }
    if (to_go < beam->least_to_go) {
        beam->least_to_go = to_go;
        beam->progress_at = beam->depth;
    }
    if (mine->goodies_left < beam->best_goodies_left)
        keep_moves(beam, parent, move);
    uint32_t key = key_of(mine, mine->pete.cell);
    int slot = slot_for(beam, key, node.cost);
    if (slot >= 0) {
        keep_node(beam, slot, key, &node);
        if (beam->depth == beam->link_rows)
            add_link_row(beam);
        beam->links[beam->depth][slot] = (Step){move, (uint8_t)parent};
    }
}

/* Guesses, without playing it, whether a move would be kept in the next layer. */
static bool is_promising(const Beam *beam, const Node *from, Way way)
{
    const Mine *mine = &from->game->mine;
    Place cell = beside(mine->pete.cell, way);
    if (!is_in_reach(cell) || ground_at(mine, cell) == GROUND_GOODIE)
        return true; /* Pete may leave the mine, or take a goodie */
    int to_go = cells_between(cell, from->left.next) + from->left.beyond +
                WORTH_OF_A_GOODIE * from->left.goodies;
    return slot_for(beam, key_of(mine, cell), cost_of(beam, mine, to_go) + CELL_COST - 1) >= 0;
}

/* Lists the controls that are worth trying, the four Ways first, and returns their number. If a
 * goodie is at Pete's side, holding that way as well takes it without stopping a move up or down.
 */
static int list_choices(const Beam *beam, const Mine *mine, Held choices[static MOST_CHOICES])
{
    static const Held ways[WAYS] = {[WAY_UP] = HELD_UP,
                                    [WAY_DOWN] = HELD_DOWN,
                                    [WAY_LEFT] = HELD_LEFT,
                                    [WAY_RIGHT] = HELD_RIGHT};
    int count = WAYS;
    memcpy(choices, ways, sizeof ways);
    for (Way side = WAY_LEFT; side <= WAY_RIGHT && beam->goal.holds_two_ways; side++)
        if (ground_at(mine, beside(mine->pete.cell, side)) == GROUND_GOODIE) {
            choices[count++] = ways[side] | HELD_UP;
            choices[count++] = ways[side] | HELD_DOWN;
        }
    return count;
}

BeamStatus beam_step(Beam *beam, Rng *rng)
{
    beam->next.count = 0;
    memset(beam->keys, 0, sizeof beam->keys);
    for (int parent = 0; parent < beam->layer.count; parent++) {
        const Pete *from = beam->layer.nodes[parent].game;
        Held choices[MOST_CHOICES];
        int count = list_choices(beam, &from->mine, choices);
        for (int i = 0; i < count; i++) {
            bool may_skip = beam->goal.quick_width && i < WAYS;
            if (may_skip && !is_promising(beam, &beam->layer.nodes[parent], (Way)i))
                continue;
            memcpy(beam->scratch, from, beam->size);
            Move move = try_move(beam->scratch, choices[i]);
            beam->moves_tried++;
            if (beam->scratch->phase == PHASE_LEVEL_END) {
                keep_moves(beam, parent, move);
                return BEAM_CLEARED;
            }
            if (move.frames > 0)
                add_candidate(beam, parent, move, rng);
        }
    }
    Layer previous = beam->layer;
    beam->layer = beam->next;
    beam->next = previous;
    beam->depth++;
    bool is_stuck = beam->layer.count == 0 || beam->depth - beam->progress_at > PATIENCE ||
                    beam->depth == MOST_MOVES;
    return is_stuck ? BEAM_STUCK : BEAM_SEARCHING;
}

BeamStatus beam_search(Beam *beam, const Pete *start, const BeamGoal *goal, Rng *rng)
{
    BeamStatus status = BEAM_SEARCHING;
    beam_start(beam, start, goal);
    while (status == BEAM_SEARCHING)
        status = beam_step(beam, rng);
    return status;
}

const Route *beam_route(const Beam *beam)
{
    return &beam->best;
}

uint64_t beam_moves_tried(const Beam *beam)
{
    return beam->moves_tried;
}

int beam_least_to_go(const Beam *beam)
{
    return beam->least_to_go;
}
