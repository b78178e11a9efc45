/* Dan's entry in the list of games: his state as `show` prints it, and its hash. */
#include "base/hash.h"
#include "base/json.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "games/dan/dan.h"
#include <string.h>

static const char symbols[] = {[TILE_SURFACE] = '_',
                               [TILE_EARTH] = '.',
                               [TILE_ROCK] = '#',
                               [TILE_DIAMOND] = '$',
                               [TILE_LADDER] = 'H',
                               [TILE_HIDDEN] = '?',
                               '\0'};

static void *create(const Settings *settings)
{
    Dan *game = allocate(sizeof *game);
    dan_start(game, settings->values[SETTING_SEED]);
    game->levels = (uint8_t)settings->values[DAN_LEVELS];
    return game;
}

static size_t size(const void *state)
{
    (void)state;
    return sizeof(Dan);
}

static bool step(void *state, Controls controls)
{
    if (((const Dan *)state)->over)
        return false;
    dan_turn(state, controls_of(controls, 0));
    return true;
}

static uint64_t hash(const void *state)
{
    const Dan *game = state;
    const uint64_t numbers[] = {game->rng.state,
                                game->frame,
                                game->score,
                                game->level,
                                game->ladders,
                                game->diamonds,
                                (uint8_t)game->dan.column,
                                (uint8_t)game->dan.row};
    uint64_t result = HASH_START;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        hash_number(&result, numbers[i]);
    if (game->levels)
        hash_number(&result, game->levels);
    for (int row = 1; row < FIELD_ROWS; row++)
        for (int column = 0; column < FIELD_COLUMNS; column++) {
            hash_byte(&result, (uint8_t)symbols[game->tiles[row][column]]);
            hash_byte(&result, game->hidden[row][column]);
        }
    return result;
}

static Outcome outcome(const void *state, int seat)
{
    (void)seat;
    const Dan *game = state;
    return (Outcome){.frame = game->frame,
                     .score = dan_score(game),
                     .over = game->over,
                     .level = (int)game->level,
                     .events =
                         game->turn.took_exit ? GAME_EVENT_LEVEL_DONE | GAME_EVENT_FRESH_START : 0,
                     .sound = sound_heard(&game->sounds, false, game->turn.uncovered),
                     .linger_ms = dan_linger_ms(game)};
}

NUMBER_KEY(Dan, write_frame, frame)
NUMBER_KEY(Dan, write_level, level)
NUMBER_KEY(Dan, write_ladders, ladders)
NUMBER_KEY(Dan, write_levels, levels)
NUMBER_KEY(Dan, write_diamonds, diamonds)

static void write_score(const void *state, Text *json)
{
    json_number(json, (int64_t)dan_score(state));
}

static void write_uncovered(const void *state, Text *json)
{
    json_number(json, BURIED_TILES - ((const Dan *)state)->tiles_hidden);
}

static void write_phase(const void *state, Text *json)
{
    json_string(json, ((const Dan *)state)->over ? "over" : "play");
}

static void write_dan(const void *state, Text *json)
{
    const Dan *game = state;
    json_pair(json, game->dan.column, game->dan.row);
}

static void write_stuck(const void *state, Text *json)
{
    json_bool(json, dan_is_stuck(state));
}

static void write_sound(const void *state, Text *json)
{
    json_string(json, effect_name(outcome(state, 0).sound.effect));
}

static void write_map(const void *state, Text *json)
{
    json_open(json, '[');
    for (int row = 0; row < FIELD_ROWS; row++) {
        char *line = json_plain(json, FIELD_COLUMNS);
        for (int column = 0; column < FIELD_COLUMNS; column++)
            line[column] = symbols[tile_seen(state, column, row)];
    }
    json_close(json, ']');
}

static const StateKey keys[] = {
    {"frame", write_frame, .use = KEY_IN_SUMMARY},
    {"level", write_level, .use = KEY_IN_SUMMARY},
    {"ladders", write_ladders, .use = KEY_IN_SUMMARY},
    {"score", write_score, .use = KEY_IN_SUMMARY},
    {"diamonds", write_diamonds, .use = KEY_PLAIN},
    {"dan", write_dan, .use = KEY_PLAIN},
    {"stuck", write_stuck, .use = KEY_IN_SUMMARY},
    {"sound", write_sound, .use = KEY_PLAIN},
    {"map", write_map, .use = KEY_PLAIN},
    {"levels", write_levels, .use = KEY_PLAIN},
    {"uncovered", write_uncovered, .use = KEY_PLAIN},
    {"phase", write_phase, .use = KEY_PLAIN},
    {0},
};

static void observe(const void *state, int seat, uint8_t *grid, int32_t *figures)
{
    (void)seat;
    const Dan *game = state;
    for (int row = 0; row < FIELD_ROWS; row++)
        for (int column = 0; column < FIELD_COLUMNS; column++)
            grid[row * FIELD_COLUMNS + column] = (uint8_t)tile_seen(game, column, row);
    const int32_t seen[] = {game->dan.column, game->dan.row,        (int32_t)game->ladders,
                            game->diamonds,   (int32_t)game->level, game->levels};
    memcpy(figures, seen, sizeof seen);
}

static const Observer observer = {FIELD_ROWS, FIELD_COLUMNS, symbols,
                                  "column row ladders diamonds level levels", observe};

static const Setting own_settings[DAN_SETTINGS] = {
    [DAN_LEVELS] =
        {"levels",
         "how many levels the expedition has, or 0 for no end; the ranked expedition has 5",
         .most = 99, .optional = true, .title_default = "5"},
};

const Game dan_game = {
    .name = "dan",
    .newest_format = 1,
    .frame_time = SECOND / 5,
    .turn_based = true,
    .variant = {"expedition", DAN_LEVELS, EXPEDITION_LEVELS},
    .daily_frames = 1000,
    .settings = own_settings,
    .setting_count = DAN_SETTINGS,
    .create = create,
    .size = size,
    .step = step,
    .hash = hash,
    .keys = keys,
    .outcome = outcome,
    .follow = dan_follow,
    .draw = dan_draw,
    .observer = &observer,
    .info = &dan_info,
    .bot = &dan_bot,
};
