/* The rules of Dan the Digger: building a level, and playing one turn. */
#include "games/dan/dan.h"

static void build_level(Dan *game)
{
    static const Tile odds[] = {TILE_DIAMOND, TILE_ROCK,  TILE_ROCK,
                                TILE_EARTH,   TILE_EARTH, TILE_EARTH};
    Rng rng = {rng_next(&game->rng)};
    for (int row = 1; row < FIELD_ROWS; row++)
        for (int column = 0; column < FIELD_COLUMNS; column++) {
            game->tiles[row][column] = (uint8_t)odds[rng_below(&rng, sizeof odds / sizeof *odds)];
            game->hidden[row][column] = true;
        }
    game->level++;
    game->diamonds = 0;
    game->tiles_hidden = BURIED_TILES;
    game->dan = (Spot){0, 0};
}

void dan_start(Dan *game, uint64_t seed)
{
    *game = (Dan){.rng = {seed}, .ladders = FIRST_LADDERS};
    build_level(game);
}

static uint8_t *tile_at(Dan *game, Spot spot)
{
    return &game->tiles[spot.row][spot.column];
}

static void place_ladder(Dan *game)
{
    if (game->ladders > 0 && *tile_at(game, game->dan) == TILE_EARTH) {
        *tile_at(game, game->dan) = TILE_LADDER;
        game->ladders--;
    }
}

/* Dan moves into freshly dug earth even upwards with no ladder. This is the "pick trick". */
static void uncover(Dan *game, Spot spot)
{
    game->hidden[spot.row][spot.column] = false;
    game->turn.uncovered = true;
    if (*tile_at(game, spot) == TILE_EARTH)
        game->dan = spot;
    if (--game->tiles_hidden == 0)
        sound_start(&game->sounds, EFFECT_BONUS, 1);
    game->most_uncovered =
        (uint8_t)max_int(game->most_uncovered, BURIED_TILES - game->tiles_hidden);
}

static void take_diamond(Dan *game)
{
    *tile_at(game, game->dan) = TILE_EARTH;
    game->diamonds++;
    game->score++;
    sound_start(&game->sounds, EFFECT_GOODIE, 1);
}

static void try_tile(Dan *game, int across, int down)
{
    Spot next = {(int8_t)(game->dan.column + across), (int8_t)(game->dan.row + down)};
    if (!is_on_field(next.column, next.row))
        return;
    game->turn.tried = next;
    Tile tile = tile_seen(game, next.column, next.row);
    bool lacks_ladder = down < 0 && *tile_at(game, game->dan) != TILE_LADDER;
    if (tile == TILE_HIDDEN) {
        uncover(game, next);
    } else if (tile == TILE_SURFACE || (tile != TILE_ROCK && !lacks_ladder)) {
        game->dan = next;
        if (tile == TILE_DIAMOND)
            take_diamond(game);
    }
}

static void take_exit(Dan *game)
{
    game->turn.took_exit = true;
    game->turn.ladders_gained = game->diamonds;
    game->ladders += game->diamonds;
    sound_start(&game->sounds, EFFECT_LEVEL_END, 1);
    game->over = game->level == game->levels;
    if (game->over)
        game->diamonds = 0;
    else
        build_level(game);
}

static void fall(Dan *game)
{
    while (game->dan.row + 1 < FIELD_ROWS &&
           tile_seen(game, game->dan.column, game->dan.row + 1) == TILE_EARTH) {
        game->dan.row++;
        game->turn.fell++;
    }
}

void dan_turn(Dan *game, Held held)
{
    int across = held_across(held);
    game->frame++;
    game->turn =
        (Turn){.from = game->dan, .faces_left = across ? across < 0 : game->turn.faces_left};
    sound_tick(&game->sounds);
    if (held & HELD_FIRE) {
        place_ladder(game);
        return;
    }
    try_tile(game, across, held_down(held));
    if (game->dan.row == 0 && game->dan.column == EXIT_COLUMN)
        take_exit(game);
    else
        fall(game);
}
