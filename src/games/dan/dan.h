/* Dan the Digger: the state and its rules. */
#ifndef PROSPECTOR_GAMES_DAN_DAN_H
#define PROSPECTOR_GAMES_DAN_DAN_H

#include "base/rng.h"
#include "games/game_info.h"

enum { FIELD_COLUMNS = 20, FIELD_ROWS = 11, EXIT_COLUMN = FIELD_COLUMNS - 1, FIRST_LADDERS = 10 };
enum { BURIED_TILES = (FIELD_ROWS - 1) * FIELD_COLUMNS, EXPEDITION_LEVELS = 5 };
enum { DAN_LEVELS = FIRST_OWN_SETTING, DAN_SETTINGS };

typedef enum { TILE_SURFACE, TILE_EARTH, TILE_ROCK, TILE_DIAMOND, TILE_LADDER, TILE_HIDDEN } Tile;

typedef struct {
    int8_t column, row;
} Spot;

/* What the last turn did. Only the picture needs it. */
typedef struct {
    Spot from, tried;
    bool uncovered, took_exit, faces_left;
    uint8_t fell; /* rows */
    uint8_t ladders_gained;
} Turn;

typedef struct {
    Rng rng;
    uint64_t frame, score;
    uint32_t level, ladders;
    uint8_t levels; /* of an expedition, or 0 for the endless game */
    bool over;
    uint8_t diamonds, tiles_hidden;
    uint8_t most_uncovered; /* in any level so far; no part of the rules */
    Spot dan;
    uint8_t tiles[FIELD_ROWS][FIELD_COLUMNS]; /* Tile, never TILE_HIDDEN */
    bool hidden[FIELD_ROWS][FIELD_COLUMNS];
    SoundQueue sounds;
    Turn turn;
} Dan;

extern const Game dan_game;

static inline bool is_on_field(int column, int row)
{
    return column >= 0 && column < FIELD_COLUMNS && row >= 0 && row < FIELD_ROWS;
}

/* A tile as the player sees it. */
static inline Tile tile_seen(const Dan *game, int column, int row)
{
    return game->hidden[row][column] ? TILE_HIDDEN : (Tile)game->tiles[row][column];
}

/* On an expedition, diamonds count only once they are carried out. */
static inline uint64_t dan_score(const Dan *game)
{
    return game->score - (game->levels ? game->diamonds : 0);
}

/* turn.c */
void dan_start(Dan *game, uint64_t seed);
void dan_turn(Dan *game, Held held);

/* stuck.c. Advice only: true means that he cannot reach the surface, whatever is hidden. */
bool dan_is_stuck(const Dan *game);

/* bot.c */
extern const Bot dan_bot;

/* picture.c */
int dan_linger_ms(const Dan *game);
void dan_follow(const void *state, View *view);
void dan_draw(const void *state, const View *view, Canvas *canvas);

/* tunes.c */
extern const Tune dan_tunes[TUNES];

/* game_info.c */
extern const GameInfo dan_info;

#endif
