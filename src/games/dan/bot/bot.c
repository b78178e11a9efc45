/* Dan's bot. It digs wherever is cheapest, but only if it could still reach the exit afterwards
 * with the ladders in hand. It plans on a copy of the game in which all that is hidden is earth. */
#include "base/memory.h"
#include "base/numbers.h"
#include "games/dan/rules/move_preview.h"

#include <limits.h>
#include <stdlib.h>

enum { SPOTS = FIELD_ROWS * FIELD_COLUMNS, MOST_MOVES = 2 * SPOTS, NO_WAY = INT_MAX / 2 };

/* What things cost, in steps. */
enum {
    LADDER = 60,
    ROW_DEEPER = 14,
    COLUMN_ON = 1,
    DIAMOND = -150,
    MAX_DIG_COST = 330,
    GOALS_TO_TRY = 24
};

typedef struct {
    Held moves[MOST_MOVES];
    int count, next;
} Plan;

/* The cheapest way to each spot. */
typedef struct {
    int cost[SPOTS];
    int16_t from[SPOTS];
    uint8_t way[SPOTS];
} Ways;

typedef struct {
    int spot, way, cost;
} Goal;

static int index_of(Spot spot)
{
    return spot.row * FIELD_COLUMNS + spot.column;
}

static Spot spot_of(int index)
{
    return (Spot){(int8_t)(index % FIELD_COLUMNS), (int8_t)(index / FIELD_COLUMNS)};
}

static void find_ways(const Dan *game, Ways *ways)
{
    for (int i = 0; i < SPOTS; i++)
        ways->cost[i] = NO_WAY;
    ways->cost[index_of(game->dan)] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int at = 0; at < SPOTS; at++)
            for (int way = 0; way < MOVES && ways->cost[at] < NO_WAY && at != EXIT_COLUMN; way++) {
                MovePreview move = preview_move(game, spot_of(at), dan_ways[way]);
                int cost = ways->cost[at] + 1 + LADDER * move.needs_ladder,
                    end = index_of(move.end);
                if (move.blocked || move.digs || cost >= ways->cost[end])
                    continue;
                ways->cost[end] = cost;
                ways->from[end] = (int16_t)at;
                ways->way[end] = (uint8_t)way;
                changed = true;
            }
    }
}

/* Plays the move on a copy of the game and adds it to the plan. Returns whether it went as
 * predicted. */
static bool simulate_move(Dan *game, int way, Plan *plan)
{
    MovePreview move = preview_move(game, game->dan, dan_ways[way]);
    if ((move.needs_ladder && game->ladders == 0) || plan->count + 2 > MOST_MOVES)
        return false;
    if (move.needs_ladder)
        dan_turn(game, plan->moves[plan->count++] = HELD_FIRE);
    dan_turn(game,
             plan->moves[plan->count++] = held_towards(dan_ways[way].across, dan_ways[way].down));
    return game->turn.took_exit || index_of(game->dan) == index_of(move.end);
}

static bool simulate_route(Dan *game, const Ways *ways, int goal, Plan *plan)
{
    int spots[SPOTS], count = 0;
    if (ways->cost[goal] == NO_WAY)
        return false;
    for (int at = goal; ways->cost[at] > 0; at = ways->from[at])
        spots[count++] = at;
    while (count-- > 0)
        if (!simulate_move(game, ways->way[spots[count]], plan) ||
            (!game->turn.took_exit && index_of(game->dan) != spots[count]))
            return false;
    return true;
}

static int cost_of_leaving(Dan game, Plan *plan)
{
    Ways ways;
    find_ways(&game, &ways);
    return simulate_route(&game, &ways, EXIT_COLUMN, plan) ? ways.cost[EXIT_COLUMN] : NO_WAY;
}

static int compare_goals(const void *first, const void *second)
{
    const Goal *a = first, *b = second;
    return a->cost != b->cost ? a->cost - b->cost : (a->spot - b->spot) * MOVES + a->way - b->way;
}

static int list_goals(const Dan *game, const Ways *ways, Goal *goals)
{
    int count = 0;
    for (int at = 0; at < SPOTS; at++)
        for (int way = 0; way < MOVES && ways->cost[at] < NO_WAY && at != EXIT_COLUMN; way++) {
            MovePreview move = preview_move(game, spot_of(at), dan_ways[way]);
            bool gains =
                !move.blocked && tile_seen(game, move.tile.column, move.tile.row) == TILE_DIAMOND;
            if (gains || move.digs)
                goals[count++] =
                    (Goal){at, way,
                           ways->cost[at] + LADDER * move.needs_ladder + DIAMOND * gains +
                               ROW_DEEPER * move.end.row + COLUMN_ON * move.tile.column};
        }
    qsort(goals, (size_t)count, sizeof *goals, compare_goals);
    return count;
}

/* A dig that finds no earth leaves Dan where he is, so both places must have a way out. */
static int cost_of_goal(Dan game, const Ways *ways, Goal goal, Plan *plan)
{
    if (!simulate_route(&game, ways, goal.spot, plan) ||
        cost_of_leaving(game, &(Plan){0}) == NO_WAY || !simulate_move(&game, goal.way, plan))
        return NO_WAY;
    int leaving = cost_of_leaving(game, &(Plan){0});
    return leaving == NO_WAY ? NO_WAY : goal.cost + leaving / LADDER * LADDER / 2;
}

static void make_plan(const Dan *real, Plan *plan)
{
    Dan game = *real;
    Goal goals[SPOTS * MOVES];
    Ways ways;
    game.rng = (Rng){0};
    for (int i = 0; i < SPOTS; i++)
        if (game.hidden[i / FIELD_COLUMNS][i % FIELD_COLUMNS])
            game.tiles[i / FIELD_COLUMNS][i % FIELD_COLUMNS] = TILE_EARTH;
    find_ways(&game, &ways);
    int count = list_goals(&game, &ways, goals), least = MAX_DIG_COST;
    *plan = (Plan){0};
    for (int i = 0, safe = 0; i < count && safe < GOALS_TO_TRY && goals[i].cost < least; i++) {
        Plan candidate = {0};
        int cost = cost_of_goal(game, &ways, goals[i], &candidate);
        safe += cost < NO_WAY;
        if (cost < least) {
            least = cost;
            *plan = candidate;
        }
    }
    if (plan->count > 0 || cost_of_leaving(game, plan) < NO_WAY || count == 0)
        return;
    /* There is no sure way out, so the bot digs at the cheapest place and hopes. */
    *plan = (Plan){0};
    if (simulate_route(&game, &ways, goals[0].spot, plan))
        simulate_move(&game, goals[0].way, plan);
}

static void *create(const void *state, int seat, Skill skill)
{
    (void)state;
    (void)seat;
    (void)skill;
    return allocate(sizeof(Plan));
}

static void *copy(const void *bot)
{
    return copy_of_memory(bot, sizeof(Plan));
}

static Held act(void *bot, const void *state)
{
    Plan *plan = bot;
    if (plan->next == plan->count)
        make_plan(state, plan);
    return plan->next < plan->count ? plan->moves[plan->next++] : 0;
}

static bool gives_up(const void *bot)
{
    return ((const Plan *)bot)->count == 0;
}

const Bot dan_bot = {
    .create = create, .act = act, .gives_up = gives_up, .copy = copy, .destroy = free};
