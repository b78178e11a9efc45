/* Builds the mine for a level, and buries its goodies. */
#include "base/numbers.h"
#include "games/pete/rules/rules.h"

#include <string.h>

enum {
    SIDE_COLUMNS = 43,
    GOODIE_ROWS = BOTTOM_ROW - TOP_ROW + 1,
    LEFT_SIDE_END = SHAFT - 1, /* scattered goodies keep a column clear of the shaft */
    RIGHT_SIDE_START = SHAFT + 2,
    CLEARANCE = 4,
};

static void set_level_numbers(Pete *game)
{
    Level *level = &game->mine.level;
    uint8_t pace = game->level >= FIRST_FAST_LEVEL ? 1 : 2;
    uint8_t *const numbers[PETE_SETTINGS] = {[PETE_STICKS] = &level->sticks,
                                             [PETE_FUSE] = &level->fuse,
                                             [PETE_BIG_FUSE] = &level->big_fuse,
                                             [PETE_WATER] = &level->water,
                                             [PETE_RELEASE] = &level->release_seconds,
                                             [PETE_DAY] = &level->day,
                                             [PETE_NIGHT] = &level->night,
                                             [PETE_PACE] = &pace};
    *level = pete_levels[game->level - 1];
    for (int i = 0; i < LEVEL_OVERRIDES; i++)
        if (game->overridden >> i & 1)
            *numbers[PETE_STICKS + i] = game->overrides[i];
    game->mine.quick = pace == 1;
}

static void bury(Mine *mine, Goodie *goodie)
{
    Rect area = goodie_area(*goodie);
    for (int row = area.y; row < area.y + area.height; row++)
        memset(&mine->ground[row][area.x], GROUND_GOODIE, (size_t)area.width);
    goodie->collected = false;
    mine->goodies_left++;
}

static bool is_crowded(const Mine *mine, Place place)
{
    for (int row = place.row - 1; row < min_int(place.row - 1 + CLEARANCE, MINE_ROWS); row++)
        for (int column = place.column - 1;
             column < min_int(place.column - 1 + CLEARANCE, MINE_COLUMNS); column++)
            if (mine->ground[row][column] == GROUND_GOODIE)
                return true;
    return false;
}

static Place random_place(Mine *mine, const GoodieShape *shape)
{
    int along = rng_below(&mine->rng, SIDE_COLUMNS);
    bool right_side = rng_below(&mine->rng, 2);
    int down = rng_below(&mine->rng, GOODIE_ROWS);
    int column = right_side ? min_int(RIGHT_SIDE_START + along, RIGHT_COLUMN + 1 - shape->width)
                            : min_int(LEFT_COLUMN + along, LEFT_SIDE_END - shape->width);
    return (Place){(int8_t)column, (int8_t)min_int(TOP_ROW + down, BOTTOM_ROW + 1 - shape->height)};
}

static void scatter(Pete *game, GoodieSize size, int count)
{
    Mine *mine = &game->mine;
    const GoodieShape *shape = &goodie_shapes[size];
    int kinds = (int)(shape->last - shape->first) + 1;
    for (int i = 0; i < count; i++) {
        Goodie *goodie = &game->goodies[game->goodie_count++];
        do
            goodie->cell = random_place(mine, shape);
        while (is_crowded(mine, goodie->cell));
        goodie->kind = (uint8_t)(shape->first + (kinds > 1 ? rng_below(&mine->rng, kinds) : 0));
        bury(mine, goodie);
    }
}

void build_mine(Pete *game)
{
    const Level *level = level_of(game);
    Mine *mine = &game->mine;
    *mine = (Mine){
        .rng = {rng_next(&game->rng)},
        .face = game->first_face,
        .pete = {.cell = {SHAFT, TOP_ROW}, .way = WAY_DOWN},
        .flood = {.mark = BOTTOM_ROW},
    };
    game->phase = PHASE_PLAY;
    game->death = DEATH_NONE;
    game->pause = game->sticks_paid = 0;
    set_level_numbers(game);
    mine->creatures_step_at = level->day;
    mine->sticks_held = level->sticks;
    if (game->drawn)
        memcpy(mine->ground, drawn_ground(game), sizeof(Layout));
    else
        lay_plain_ground(mine->ground);
    if (level->big_fuse > 0)
        light_stick(mine, (Place){SHAFT, BOTTOM_ROW}, level->big_fuse);

    if (game->goodies_placed) {
        for (int i = 0; i < game->goodie_count; i++)
            bury(mine, &game->goodies[i]);
    } else {
        game->goodie_count = 0;
        scatter(game, SIZE_SMALL, level->small);
        scatter(game, SIZE_WIDE, level->wide);
        scatter(game, SIZE_X2, game->level >= FIRST_X2_LEVEL);
        scatter(game, SIZE_TALL, level->tall);
        scatter(game, SIZE_LARGE, level->large);
    }
    if (game->level >= FIRST_FACE_LEVEL || mine->face != NO_FACE)
        plan_face_swap(mine);
}

static Rect area_of(PlacedItem place)
{
    return goodie_area(goodie_placed(place));
}

bool may_place_goodie(const Settings *settings, PlacedItem place, Problem *problem)
{
    Rect area = area_of(place);
    int right = area.x + area.width - 1;
    int bottom = area.y + area.height - 1;
    if (area.x < LEFT_COLUMN || right > RIGHT_COLUMN || area.y < TOP_ROW || bottom > BOTTOM_ROW ||
        (area.x <= SHAFT && right >= SHAFT))
        return problem_set(problem,
                           "the %dx%d %s at %d %d leaves the diggable earth: columns %d to %d and "
                           "rows %d to %d, less the shaft in column %d",
                           area.width, area.height, goodie_names[place.word], area.x, area.y,
                           LEFT_COLUMN, RIGHT_COLUMN, TOP_ROW, BOTTOM_ROW, SHAFT);
    for (int i = 0; i < settings->place_count; i++) {
        Rect other = area_of(settings->places[i]);
        if (other.x <= right && area.x < other.x + other.width && other.y <= bottom &&
            area.y < other.y + other.height)
            return problem_set(problem, "the %s at %d %d overlaps the %s at %d %d",
                               goodie_names[place.word], area.x, area.y,
                               goodie_names[settings->places[i].word], other.x, other.y);
    }
    return true;
}
