/* The flood, which fills the lowest tunnels before it climbs. */
#include "base/numbers.h"
#include "games/pete/rules/rules.h"

#include <string.h>

/* What happens in one spreading of the water. */
typedef struct {
    bool wetted; /* the water has entered a new cell */
    int waiting_count;
    Place waiting[MINE_COLUMNS]; /* cells that could only spread above the flood's mark */
} Wave;

/* Adds a cell to the front, which is the water that spreads in the next wave. */
static void join_front(Mine *mine, Place place, Ground kind, Way heading)
{
    set_ground(mine, place, kind + heading);
    mine->flood.front[place.row][place.column / 64] |= UINT64_C(1) << place.column % 64;
}

static void wait_for_next_wave(Pete *game)
{
    game->mine.flood.until_wave = WATER_STAGES * level_of(game)->water;
}

void begin_flood(Pete *game)
{
    game->mine.flood.begun = true;
    join_front(&game->mine, (Place){SHAFT, BOTTOM_ROW}, GROUND_FILLING, WAY_UP);
    wait_for_next_wave(game);
    game->mine.flood.until_wave++; /* the count is lowered once more in this frame */
}

static void spread_from(Mine *mine, Place place, Wave *wave)
{
    Ground ground = ground_at(mine, place);
    if (!is_water(ground)) /* the ladder has replaced this water */
        return;
    set_ground(mine, place, GROUND_WATER);
    for (Way way = 0; way < WAYS; way++) {
        Place next = beside(place, way);
        Ground there = ground_at(mine, next);
        if (!is_open(there) || is_water(there) || way == opposite(water_heading(ground)))
            continue;
        if (next.row < mine->flood.mark) {
            wave->waiting[wave->waiting_count++] = place;
        } else {
            join_front(mine, next, GROUND_FILLING, way);
            wave->wetted = true;
        }
    }
}

void move_water(Pete *game)
{
    Mine *mine = &game->mine;
    uint64_t old_front[MINE_ROWS][FRONT_WORDS];
    memcpy(old_front, mine->flood.front, sizeof old_front);
    memset(mine->flood.front, 0, sizeof old_front);

    Wave wave = {0};
    for (int row = BOTTOM_ROW; row >= mine->flood.mark; row--)
        for (int word = 0; word < FRONT_WORDS; word++)
            for (uint64_t bits = old_front[row][word]; bits; bits &= bits - 1)
                spread_from(mine, (Place){(int8_t)(64 * word + lowest_bit(bits)), (int8_t)row},
                            &wave);

    for (int i = 0; i < wave.waiting_count; i++) {
        if (wave.wetted)
            join_front(mine, wave.waiting[i], GROUND_BRIMMING, WAY_UP);
        else
            join_front(mine, beside(wave.waiting[i], WAY_UP), GROUND_FILLING, WAY_UP);
    }
    if (!wave.wetted && wave.waiting_count > 0)
        mine->flood.mark--;
    wait_for_next_wave(game);
}

void let_water_in(Mine *mine, Place place)
{
    static const Way order[] = {WAY_UP, WAY_LEFT, WAY_RIGHT, WAY_DOWN};
    for (int i = 0; i < WAYS; i++)
        if (ground_at(mine, beside(place, order[i])) == GROUND_WATER) {
            join_front(mine, beside(place, order[i]), GROUND_BRIMMING, opposite(order[i]));
            return;
        }
}
