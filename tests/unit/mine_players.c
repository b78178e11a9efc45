/* A player who follows a route, and one who heads for the nearest goodie. */
#include "mine_players.h"

#include "games/pete/rules/rules.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FRAMES = 6000, MOST_LATE_FRAMES = 5 };

static const Held held_ways[WAYS] = {
    [WAY_UP] = HELD_UP, [WAY_DOWN] = HELD_DOWN, [WAY_LEFT] = HELD_LEFT, [WAY_RIGHT] = HELD_RIGHT};

static bool is_playing(const Pete *game)
{
    return game->phase == PHASE_PLAY && game->mine.clock < MOST_FRAMES;
}

static void hold(Run *run, Held held, int frames)
{
    for (int i = 0; i < frames && is_playing(run->state); i++)
        run_repeat_frame(run, held);
}

/* The cells that Pete has still to go this way. It is negative once he has gone too far. */
static int cells_short(const Pete *game, Way way, int target)
{
    Place at = game->mine.pete.cell;
    return (target - at.column) * way_across(way) + (target - at.row) * way_down(way);
}

static void walk_to(Run *run, Way way, int target)
{
    const Pete *game = run->state;
    while (is_playing(game) && (cells_short(game, way, target) > 0 || is_leaving(&game->mine.pete)))
        hold(run, held_ways[way], 1);
}

static int distance_to(const Pete *game, int goodie)
{
    Place there = game->goodies[goodie].cell, here = game->mine.pete.cell;
    return abs(there.column - here.column) + abs(there.row - here.row);
}

static bool nearest_goodie_is_face(const Pete *game)
{
    if (game->mine.face == NO_FACE)
        return false;
    for (int i = 0; i < game->goodie_count; i++)
        if (!game->goodies[i].collected &&
            distance_to(game, i) < distance_to(game, game->mine.face))
            return false;
    return true;
}

static void wait_for_hop(Run *run)
{
    const Pete *game = run->state;
    do
        hold(run, 0, (int)(game->mine.face_swap_at - game->mine.clock));
    while (is_playing(game) && nearest_goodie_is_face(game));
}

static void follow_order(Run *run, char order, int number, int late)
{
    static const char way_letters[] = {
        [WAY_UP] = 'u', [WAY_DOWN] = 'd', [WAY_LEFT] = 'l', [WAY_RIGHT] = 'r', '\0'};
    const Pete *game = run->state;
    if (strchr(way_letters, order)) {
        Way way = (Way)(strchr(way_letters, order) - way_letters);
        walk_to(run, way, number);
        hold(run, held_ways[way], late);
        walk_to(run, opposite(way), number);
        return;
    }
    if (order == 'E') {
        hold(run, HELD_UP, MOST_FRAMES);
        return;
    }
    while (is_playing(game) && game->mine.pete.moving)
        hold(run, 0, 1);
    if (order == 't')
        hold(run, 0, number - (int)game->mine.clock);
    else if (order == 'h')
        wait_for_hop(run);
    hold(run, 0, late);
    if (order == 'f')
        hold(run, HELD_FIRE, 1);
}

StageReport follow_route(Run *run, const char *route, Rng *lateness)
{
    while (*route && *route != '\n') {
        size_t length = strcspn(route, " \n");
        int number = length > 1 ? (int)strtol(route + 1, NULL, 10) : 0;
        follow_order(run, *route, number, lateness ? rng_below(lateness, MOST_LATE_FRAMES + 1) : 0);
        route += length + strspn(route + length, " ");
    }
    return pete_stages.report(run->state);
}

/* A step of the search. The two last cells of a path count as dug. */
typedef struct {
    Place cell, before;
    Way first; /* the way in which the path left Pete */
} PathEnd;

static bool is_open_after(const Mine *mine, const PathEnd *end, int column, int row)
{
    Place place = {(int8_t)column, (int8_t)row};
    return same_place(place, end->cell) || same_place(place, end->before) ||
           is_open(ground_at(mine, place));
}

static bool can_enter(const Mine *mine, const PathEnd *end, Place next)
{
    if (ground_at(mine, next) > GROUND_TUNNEL)
        return false;
    for (int row = next.row - 1; row <= next.row + 1; row += 2)
        for (int column = next.column - 1; column <= next.column + 1; column += 2)
            if (is_open_after(mine, end, column, row) &&
                is_open_after(mine, end, next.column, row) &&
                is_open_after(mine, end, column, next.row))
                return false;
    return true;
}

/* A breadth-first search. Returns WAYS if there is no way. */
static Way way_to_nearest(const Mine *mine, Way first_way)
{
    static PathEnd queue[MINE_ROWS * MINE_COLUMNS * WAYS];
    bool seen[MINE_ROWS][MINE_COLUMNS][WAYS] = {0};
    int count = 0;
    queue[count++] = (PathEnd){mine->pete.cell, mine->pete.cell, WAYS};
    for (int i = 0; i < count; i++) {
        const PathEnd *end = &queue[i];
        if (mine->goodies_left == 0 && same_place(end->cell, (Place){SHAFT, TOP_ROW}))
            return i == 0 ? WAY_UP : end->first;
        for (int turn = 0; turn < WAYS; turn++) {
            Way way = (first_way + turn) % WAYS, first = i == 0 ? way : end->first;
            Place next = beside(end->cell, way);
            if (!is_in_reach(next) || seen[next.row][next.column][way])
                continue;
            if (ground_at(mine, next) == GROUND_GOODIE)
                return first;
            if (!can_enter(mine, end, next))
                continue;
            seen[next.row][next.column][way] = true;
            queue[count++] = (PathEnd){next, end->cell, first};
        }
    }
    return WAYS;
}

StageReport take_nearest_goodies(Run *run, Way first_way)
{
    const Pete *game = run->state;
    while (is_playing(game)) {
        if (!pete_chooses_next_frame(game) || game->mine.bumped) {
            hold(run, 0, 1);
            continue;
        }
        Way way = way_to_nearest(&game->mine, first_way);
        if (way == WAYS)
            break;
        hold(run, held_ways[way], 1);
    }
    return pete_stages.report(game);
}
