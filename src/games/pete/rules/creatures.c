/* Releases and moves the creatures, which come up from the bottom of the shaft. */
#include "games/pete/rules/rules.h"

#include <stdlib.h>

enum { CHASE_CHANCES = 5, CHASE_OUT_OF = 8 };

typedef unsigned WaySet;

static bool has_way(WaySet ways, Way way)
{
    return ways >> way & 1;
}

void release_creature(Pete *game)
{
    int slots = game->creature_slots < 0 ? level_of(game)->creatures : game->creature_slots;
    for (int slot = 0; slot < slots; slot++)
        if (!game->mine.creatures[slot].moving) {
            game->mine.creatures[slot] = (Figure){{SHAFT, BOTTOM_ROW}, WAY_DOWN, LAST_STEP, true};
            return;
        }
}

static WaySet ways_to_enter(const Mine *mine, Place from)
{
    WaySet ways = 0;
#pragma GCC unroll 4
    for (Way way = 0; way < WAYS; way++) {
        Ground ground = ground_at(mine, beside(from, way));
        if (ground > GROUND_DEBRIS)
            ways |= 1U << way;
    }
    return ways;
}

static Way way_along(int distance, Way negative)
{
    return distance == 0 ? WAYS : distance < 0 ? negative : opposite(negative);
}

bool ways_towards(RuleSet rules, Place creature, Place pete, Way towards[static 2])
{
    /* The original has two bugs. It uses the creature's column in place of its row, and it takes
     * the bitwise AND of the distances where it means "either is not zero". */
    bool has_bugs = rules == RULES_ORIGINAL;
    int across = pete.column - creature.column;
    int vertical = pete.row - (has_bugs ? creature.column : creature.row);
    towards[0] = way_along(across, WAY_LEFT);
    towards[1] = way_along(vertical, WAY_UP);
    return has_bugs ? ((uint8_t)across & (uint8_t)vertical) != 0 : across || vertical;
}

bool is_onward(const Mine *mine, const Figure *creature, Way way)
{
    return way != opposite(creature->way) && has_way(ways_to_enter(mine, creature->cell), way);
}

/* Returns a way towards Pete that does not turn back, or WAYS if the creature does not chase. */
static Way chase(Pete *game, const Figure *creature, WaySet onward)
{
    Mine *mine = &game->mine;
    Way towards[2];
    if (!ways_towards(game->rules, creature->cell, mine->pete.cell, towards) ||
        rng_below(&mine->rng, CHASE_OUT_OF) >= CHASE_CHANCES)
        return WAYS;

    int first = rng_below(&mine->rng, 2);
    if (has_way(onward, towards[first]))
        return towards[first];
    return has_way(onward, towards[!first]) ? towards[!first] : WAYS;
}

static Way wander(Mine *mine, WaySet onward, Way back)
{
    int first = rng_below(&mine->rng, WAYS);
    for (int turn = 0; turn < WAYS; turn++)
        if (has_way(onward, (first + turn) % WAYS))
            return (first + turn) % WAYS;
    return back;
}

static void choose_way(Pete *game, Figure *creature)
{
    WaySet ways = ways_to_enter(&game->mine, creature->cell);
    if (!ways)
        return;
    Way back = opposite(creature->way);
    WaySet onward = ways & ~(1U << back);
    Way way = chase(game, creature, onward);
    if (way == WAYS)
        way = wander(&game->mine, onward, back);
    *creature = (Figure){.cell = beside(creature->cell, way), .way = (uint8_t)way, .moving = true};
}

void step_creatures(Pete *game)
{
    Mine *mine = &game->mine;
    for (int slot = 0; slot < MAX_CREATURES; slot++) {
        Figure *creature = &mine->creatures[slot];
        if (!creature->moving)
            continue;
        Place cell = is_leaving(creature) ? cell_left_behind(creature) : creature->cell;
        if (ground_at(mine, cell) == GROUND_EXPLOSION) {
            *creature = (Figure){0};
            mine->creature_killed = true;
        } else if (creature->step < LAST_STEP) {
            creature->step++;
        } else {
            choose_way(game, creature);
        }
    }
    const Level *level = level_of(game);
    mine->creatures_step_at = mine->clock + (is_night(day_step(mine)) ? level->night : level->day);
}

static bool overlap(const Figure *a, const Figure *b)
{
    return abs(figure_x(a) - figure_x(b)) < STEPS_A_MOVE &&
           abs(figure_y(a) - figure_y(b)) < STEPS_A_MOVE;
}

/* A figure is always within one cell of its Figure.cell, so this quick test rules out most
 * pairs. */
static bool is_near(Place a, Place b)
{
    return (uint8_t)(a.column - b.column + 2) <= 4 && (uint8_t)(a.row - b.row + 2) <= 4;
}

bool creature_touches_pete(const Mine *mine)
{
#pragma GCC unroll 4
    for (int slot = 0; slot < MAX_CREATURES; slot++) {
        const Figure *creature = &mine->creatures[slot];
        if (is_near(creature->cell, mine->pete.cell) && creature->moving &&
            overlap(creature, &mine->pete))
            return true;
    }
    return false;
}
