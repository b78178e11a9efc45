/* Runs the flood ahead on a copy of the game, and checks what Pete could still reach. */
#include "games/pete/draw/forecast.h"

#include "base/numbers.h"
#include "games/pete/rules/rules.h"

#include <stdlib.h>
#include <string.h>

/* The forecast looks only this far ahead for Pete being cut off, because by then he will have dug
 * more. */
enum { CUT_OFF_SECONDS = 12 };

static const Place way_out = {SHAFT, TOP_ROW};

/* With no big charge, a stick that Pete lays in its place starts the flood instead. */
static const Stick *flood_starter(const Mine *mine)
{
    for (int i = 0; i < mine->sticks_lit && !mine->flood.begun; i++)
        if (same_place(mine->sticks[i].cell, BIG_CHARGE_PLACE))
            return &mine->sticks[i];
    return NULL;
}

const Stick *big_charge(const Mine *mine)
{
    return mine->level.big_fuse ? flood_starter(mine) : NULL;
}

bool leads_into_charge(const void *state, Held held, Held then)
{
    const Pete *game = state;
    Place from = game->mine.pete.cell;
    if (game->phase != PHASE_PLAY || !big_charge(&game->mine) || !pete_chooses_next_frame(game) ||
        abs(from.column - SHAFT) + abs(from.row - BOTTOM_ROW) != 1)
        return false;
    Pete *ahead = pete_copy(game);
    const Mine *mine = &ahead->mine;
    pete_frame(ahead, held & HELD_WAYS);
    bool enters = same_place(mine->pete.cell, BIG_CHARGE_PLACE);
    while (ahead->phase == PHASE_PLAY && big_charge(mine) &&
           same_place(mine->pete.cell, BIG_CHARGE_PLACE))
        pete_frame(ahead, then & HELD_WAYS);
    bool dies = enters && ahead->death == DEATH_EXPLOSION;
    free(ahead);
    return dies;
}

int frames_until_flood(const Mine *mine)
{
    const Stick *charge = flood_starter(mine);
    if (!charge)
        return 0;
    return charge->timer + (ground_at(mine, charge->cell) == GROUND_STICK ? EXPLOSION_FRAMES : 0);
}

static bool is_unseen_and_dry(const Mine *mine, bool seen[MINE_ROWS][MINE_COLUMNS], int row,
                              int column)
{
    return !seen[row][column] && !is_water(mine->ground[row][column]);
}

typedef struct {
    int8_t row, left, right;
} DryRun;

static DryRun mark_run(const Mine *mine, bool seen[MINE_ROWS][MINE_COLUMNS], int row, int column)
{
    int left = column, right = column;
    while (left > LEFT_COLUMN && is_unseen_and_dry(mine, seen, row, left - 1))
        left--;
    while (right < RIGHT_COLUMN && is_unseen_and_dry(mine, seen, row, right + 1))
        right++;
    memset(&seen[row][left], true, (size_t)right + 1 - (size_t)left);
    return (DryRun){(int8_t)row, (int8_t)left, (int8_t)right};
}

/* Marks all that Pete can reach. Most of the mine is long runs of dry cells in a row, so taking a
 * run at a time is quicker than taking a cell at a time. */
static void mark_reachable(const Mine *mine, bool seen[MINE_ROWS][MINE_COLUMNS])
{
    DryRun waiting[MINE_ROWS * MINE_COLUMNS];
    int count = 0;
    waiting[count++] = mark_run(mine, seen, mine->pete.cell.row, mine->pete.cell.column);
    while (count > 0) {
        DryRun run = waiting[--count];
        for (int row = run.row - 1; row <= run.row + 1; row += 2) {
            if (row < TOP_ROW || row > BOTTOM_ROW)
                continue;
            for (int column = (int)run.left; column <= run.right; column++)
                if (is_unseen_and_dry(mine, seen, row, column))
                    waiting[count++] = mark_run(mine, seen, row, column);
        }
    }
}

static bool is_cut_off(const Mine *mine)
{
    bool seen[MINE_ROWS][MINE_COLUMNS] = {0};
    if (!mine->flood.begun)
        return false;
    if (is_water(ground_at(mine, way_out)))
        return true;
    mark_reachable(mine, seen);
    /* A goodie that Pete has just walked into counts as taken, wherever he has moved to since. */
    for (int row = TOP_ROW; row <= BOTTOM_ROW && !mine->bumped; row++)
        for (int column = LEFT_COLUMN; column <= RIGHT_COLUMN; column++)
            if (mine->ground[row][column] == GROUND_GOODIE && !seen[row][column])
                return true;
    return !seen[way_out.row][way_out.column];
}

bool is_mine_lost(const Pete *game)
{
    return game->phase == PHASE_PLAY && is_cut_off(&game->mine);
}

bool was_cut_off(const Pete *game)
{
    const Mine *mine = &game->mine;
    if (game->death == DEATH_WATER)
        return is_water(ground_at(mine, way_out));
    return is_cut_off(mine);
}

/* Spreads the water from one frame to another, stopping if it reaches the exit. Returns the frame
 * of the last wave. */
static int run_water(Pete *ahead, int from, int to)
{
    Mine *mine = &ahead->mine;
    while (from + mine->flood.until_wave <= to && !is_water(ground_at(mine, way_out))) {
        from += mine->flood.until_wave;
        move_water(ahead);
    }
    return from;
}

/* Finds by bisection the first second at which the mine is lost. It is known to be lost at
 * `latest`. */
static int second_of_loss(const Pete *start, int begins_at, int latest)
{
    int earliest = 0;
    while (earliest < latest) {
        Pete ahead = *start;
        int middle = (earliest + latest) / 2;
        run_water(&ahead, begins_at, middle * FRAMES_A_SECOND);
        if (is_cut_off(&ahead.mine))
            latest = middle;
        else
            earliest = middle + 1;
    }
    return latest;
}

Forecast forecast_flood(const Pete *game)
{
    Pete start = *game; /* this copy lacks the goodies array, which the water does not use */
    int begins_at = 0;
    if (frames_until_flood(&game->mine) > 0) {
        begins_at = frames_until_flood(&game->mine) - 1;
        begin_flood(&start);
    } else if (!game->mine.flood.begun) {
        return (Forecast){NOT_SOON, NOT_SOON};
    }
    Pete ahead = start;
    int frame = run_water(&ahead, begins_at, CUT_OFF_SECONDS * FRAMES_A_SECOND);
    int lost_in =
        is_cut_off(&ahead.mine) ? second_of_loss(&start, begins_at, CUT_OFF_SECONDS) : NOT_SOON;
    frame = run_water(&ahead, frame, FORECAST_SECONDS * FRAMES_A_SECOND);
    int exit_in = is_water(ground_at(&ahead.mine, way_out)) ? seconds_in(frame) : NOT_SOON;
    return (Forecast){(uint8_t)exit_in, (uint8_t)min_int(lost_in, exit_in)};
}
