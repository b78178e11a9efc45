/* Tunneler's state as `show` prints it, and its hash. Both are fixed for format 1. */
#include "base/hash.h"
#include "base/json.h"
#include "base/numbers.h"
#include "games/tunneler/tunneler.h"
#include <string.h>

static const char *const heading_names[HEADINGS] = {"up",   "up+right",  "right", "down+right",
                                                    "down", "down+left", "left",  "up+left"};

static void hash_all(uint64_t *hash, const int64_t *numbers, int count)
{
    for (int i = 0; i < count; i++)
        hash_number(hash, (uint64_t)numbers[i]);
}

static void hash_tank(uint64_t *hash, const Tank *tank)
{
    const Tally *tally = &tank->tally;
    const int64_t numbers[] = {
        tank->at.x,      tank->at.y,          tank->base.x,     tank->base.y, tank->energy,
        tank->shield,    tank->heading,       tank->lives,      tank->alive,  tank->digging_for,
        tank->reloading, tank->static_frames, tank->restart_in, tank->hit_by, tally->shots,
        tally->hits,     tally->kills,        tally->starved,   tally->dug,   tally->driven};
    hash_all(hash, numbers, COUNT_OF(numbers));
    for (const Shot *shot = tank->shots; shot < tank->shots + MAX_SHOTS; shot++)
        hash_all(hash, (const int64_t[]){shot->flying, shot->at.x, shot->at.y, shot->heading}, 4);
}

uint64_t tunneler_hash(const void *state)
{
    const Tunneler *game = state;
    const int64_t numbers[] = {(int64_t)game->rng.state,
                               (int64_t)game->frame,
                               (int64_t)game->ground_hash,
                               game->width,
                               game->height,
                               game->tank_count,
                               game->truce,
                               game->over,
                               game->winner,
                               game->spark_count};
    uint64_t hash = HASH_START;
    hash_all(&hash, numbers, COUNT_OF(numbers));
    if (game->teams)
        hash_number(&hash, game->teams);
    for (int seat = 0; seat < game->tank_count; seat++)
        hash_tank(&hash, &game->tanks[seat]);
    for (const Spark *spark = game->sparks; spark < game->sparks + game->spark_count; spark++)
        hash_all(
            &hash,
            (const int64_t[]){spark->x, spark->y, spark->across, spark->down, spark->frames_left},
            5);
    return hash;
}

NUMBER_KEY(Tunneler, write_frame, frame)

static void write_phase(const void *state, Text *json)
{
    json_string(json, ((const Tunneler *)state)->over ? "over" : "play");
}

static void write_winner(const void *state, Text *json)
{
    const Tunneler *game = state;
    if (game->winner == NOBODY)
        json_string(json, NULL);
    else
        json_number(json, game->winner + 1);
}

static void write_size(const void *state, Text *json)
{
    const Tunneler *game = state;
    json_pair(json, game->width, game->height);
}

static void write_tanks(const void *state, Text *json)
{
    const Tunneler *game = state;
    json_open(json, '[');
    for (const Tank *tank = game->tanks; tank < game->tanks + game->tank_count; tank++) {
        json_open(json, '{');
        json_number_field(json, "x", tank->at.x);
        json_number_field(json, "y", tank->at.y);
        json_string_field(json, "heading", heading_names[tank->heading]);
        json_key(json, "alive");
        json_bool(json, tank->alive);
        json_number_field(json, "energy", tank->energy);
        json_number_field(json, "shield", tank->shield);
        json_number_field(json, "lives", tank->lives);
        json_number_field(json, "shots", tank->tally.shots);
        json_number_field(json, "hits", tank->tally.hits);
        json_number_field(json, "kills", tank->tally.kills);
        json_number_field(json, "starved", tank->tally.starved);
        json_number_field(json, "dug", tank->tally.dug);
        json_number_field(json, "driven", tank->tally.driven);
        json_pair_field(json, "base", tank->base.x, tank->base.y);
        if (game->teams)
            json_number_field(json, "team", side_of(game, (int)(tank - game->tanks)) + 1);
        json_close(json, '}');
    }
    json_close(json, ']');
}

typedef char Sight[VIEW_HEIGHT][VIEW_WIDTH];

static void put_symbol(Sight sight, Rect view, int x, int y, int symbol)
{
    if (rect_holds(view, x, y))
        sight[y - view.y][x - view.x] = (char)symbol;
}

/* Where things overlap, a lower seat hides a higher one, and a tank hides its own shots. */
static void fill_sight(const Tunneler *game, Rect view, Sight sight)
{
    for (int y = view.y; y < view.y + view.height; y++)
        for (int x = view.x; x < view.x + view.width; x++) {
            Terrain terrain = terrain_at(game, x, y);
            int owner = terrain == TERRAIN_ROCK ? base_around(game, x, y, BASE_REACH) : NOBODY;
            put_symbol(sight, view, x, y, owner == NOBODY ? " .#"[terrain] : 'A' + owner);
        }
    for (int seat = game->tank_count - 1; seat >= 0; seat--) {
        const Tank *tank = &game->tanks[seat];
        for (const Shot *shot = tank->shots; shot < tank->shots + MAX_SHOTS; shot++)
            if (shot->flying)
                put_symbol(sight, view, shot->at.x, shot->at.y, '*');
        for (int down = -TANK_REACH; down <= TANK_REACH && tank->alive; down++)
            for (int across = -TANK_REACH; across <= TANK_REACH; across++)
                if (tank_covers(tank->heading, across, down))
                    put_symbol(sight, view, tank->at.x + across, tank->at.y + down, '1' + seat);
    }
}

static void seat_sight(const Tunneler *game, int seat, Sight sight)
{
    memset(sight, '?', sizeof(Sight));
    if (game->tanks[seat].static_frames == 0)
        fill_sight(game, view_of(&game->tanks[seat]), sight);
}

static const char legend[] = " .#*?12345678ABCDEFGH";

static void observe(const void *state, int seat, uint8_t *grid, int32_t *figures)
{
    const Tunneler *game = state;
    const Tank *tank = &game->tanks[seat];
    uint8_t values[UINT8_MAX + 1] = {0};
    Sight sight;
    for (int i = 0; legend[i]; i++)
        values[(uint8_t)legend[i]] = (uint8_t)i;
    seat_sight(game, seat, sight);
    for (int i = 0; i < VIEW_HEIGHT * VIEW_WIDTH; i++)
        grid[i] = values[(uint8_t)sight[i / VIEW_WIDTH][i % VIEW_WIDTH]];
    const int32_t seen[] = {tank->energy,
                            tank->shield,
                            tank->lives,
                            tank->heading,
                            tank->alive,
                            tank->base.x - tank->at.x,
                            tank->base.y - tank->at.y};
    memcpy(figures, seen, sizeof seen);
}

const Observer tunneler_observer = {VIEW_HEIGHT, VIEW_WIDTH, legend,
                                    "energy shield lives heading alive home_across home_down",
                                    observe};

static void write_seats_view(const void *state, int seat, Text *json)
{
    const Tunneler *game = state;
    Sight sight;
    seat_sight(game, seat, sight);
    json_open(json, '[');
    for (int row = 0; row < VIEW_HEIGHT; row++)
        memcpy(json_plain(json, VIEW_WIDTH), sight[row], VIEW_WIDTH);
    json_close(json, ']');
}

static void write_view(const void *state, Text *json)
{
    json_open(json, '[');
    for (int seat = 0; seat < ((const Tunneler *)state)->tank_count; seat++)
        write_seats_view(state, seat, json);
    json_close(json, ']');
}

const StateKey tunneler_keys[] = {
    {"frame", write_frame, .use = KEY_IN_SUMMARY},
    {"phase", write_phase, .use = KEY_IN_SUMMARY},
    {"winner", write_winner, .use = KEY_IN_SUMMARY},
    {"size", write_size, .use = KEY_PLAIN},
    {"tanks", write_tanks, .use = KEY_PLAIN},
    {"view", write_view, KEY_ON_REQUEST, write_seats_view},
    {0},
};
