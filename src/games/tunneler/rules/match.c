/* Starts a match, steps it by a frame, and handles deaths and the end. */
#include "base/hash.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "games/tunneler/maps/own_map.h"
#include "games/tunneler/tunneler.h"

#include <stdlib.h>

enum {
    STATIC_ODDS = 25,
    STATIC_FRAMES = 3,
    VERY_LOW_ENERGY = 1400,
    WORSE_STATIC_ODDS = 80,
    WORSE_STATIC_FRAMES = 4,
    SHORT_SOUND = 7,
    LONG_SOUND = RESTART_FRAMES,
};

static void build_base(const Plane *open, const Plane *tunnel, Point centre)
{
    for (int down = -BASE_REACH; down <= BASE_REACH; down++) {
        int inside = abs(down) == BASE_REACH ? DOOR_REACH : BASE_REACH - 1;
        plane_set_span(open, centre.y + down, centre.x - BASE_REACH, centre.x + BASE_REACH, false);
        plane_set_span(open, centre.y + down, centre.x - inside, centre.x + inside, true);
        plane_set_span(tunnel, centre.y + down, centre.x - inside, centre.x + inside, true);
    }
}

static void start_at_base(Tank *tank)
{
    *tank = (Tank){.at = tank->base,
                   .base = tank->base,
                   .energy = FULL,
                   .shield = FULL,
                   .lives = tank->lives,
                   .alive = true,
                   .hit_by = NOBODY,
                   .tally = tank->tally,
                   .bases_seen = tank->bases_seen,
                   .events = GAME_EVENT_FRESH_START};
}

static Point size_of(const Settings *settings)
{
    uint64_t size = settings->values[TUNNELER_SIZE];
    return settings->values[TUNNELER_MAP] == MAP_SKIRMISH && !settings->rows
               ? skirmish_size((int)settings->values[TUNNELER_PLAYERS])
               : (Point){(int16_t)WIDTH_OF(size), (int16_t)HEIGHT_OF(size)};
}

bool tunneler_accepts(const Settings *settings, Problem *problem)
{
    Point size = size_of(settings), bases[MAX_SEATS];
    int players = (int)settings->values[TUNNELER_PLAYERS],
        room = map_room_for_bases(size.x, size.y);
    if (settings->values[TUNNELER_TEAMS] && (players < 4 || players % 2))
        return problem_set(problem, "teams need 4, 6 or 8 players, not %d", players);
    if (settings->rows) {
        Plane open = plane_create(size.x, size.y);
        bool good = read_own_map(settings->rows, &open, bases, players, problem);
        free(open.bits);
        return good;
    }
    return players <= room || settings->values[TUNNELER_MAP] == MAP_SKIRMISH ||
           problem_set(problem,
                       "%d tanks do not fit a map of %dx%d, which has room for %d bases over 100 "
                       "pixels apart",
                       players, size.x, size.y, room);
}

static void lay_out(Tunneler *game, const Settings *settings, const Plane *open, Point *bases)
{
    MapType type = (MapType)settings->values[TUNNELER_MAP];
    if (settings->rows) {
        read_own_map(settings->rows, open, bases, game->tank_count, &(Problem){0});
        for (int seat = game->tank_count - 1; seat > 0; seat--) { /* shuffles the sites */
            int other = rng_below(&game->rng, seat + 1);
            Point site = bases[other];
            bases[other] = bases[seat];
            bases[seat] = site;
        }
    } else if (type == MAP_SKIRMISH) {
        skirmish_lay_out(open, bases, game->tank_count, &game->rng);
    } else {
        Point inside = map_generate(open, type, CAVE_SMOOTH, &game->rng);
        map_place_bases(open, inside, bases, game->tank_count, &game->rng);
    }
}

Tunneler *tunneler_create(const Settings *settings)
{
    int width = size_of(settings).x, height = size_of(settings).y;
    Plane open = {width, height, words_for(width), NULL}, tunnel = open;
    Tunneler *game = allocate(sizeof *game + 2 * plane_length(&open) * sizeof(uint64_t));
    open.bits = game->planes;
    tunnel.bits = game->planes + plane_length(&open);
    game->rng.state = settings->values[SETTING_SEED];
    game->width = (int16_t)width;
    game->height = (int16_t)height;
    game->tank_count = (uint8_t)settings->values[TUNNELER_PLAYERS];
    game->first_lives = (uint8_t)settings->values[TUNNELER_LIVES];
    game->winner = NOBODY;

    game->teams = settings->values[TUNNELER_TEAMS];

    Point bases[MAX_SEATS] = {0};
    lay_out(game, settings, &open, bases);
    for (int seat = 0; seat < game->tank_count; seat++) {
        build_base(&open, &tunnel, bases[seat]);
        game->tanks[seat] =
            (Tank){.base = bases[seat], .lives = (uint8_t)settings->values[TUNNELER_LIVES]};
        start_at_base(&game->tanks[seat]);
    }
    game->ground_hash = HASH_START;
    for (size_t i = 0; i < plane_length(&open); i++)
        hash_number(&game->ground_hash, open.bits[i]);
    return game;
}

static void refuel(Tunneler *game, int seat)
{
    Tank *tank = &game->tanks[seat];
    int owner = base_around(game, tank->at.x, tank->at.y, BASE_WORKS_WITHIN);
    if (owner == NOBODY)
        return;
    bool is_home = are_allies(game, owner, seat);
    bool was_low = tank->energy < FULL - HOME_ENERGY;
    tank->energy = (int16_t)min_int(FULL, tank->energy + (is_home ? HOME_ENERGY : GUEST_ENERGY));
    tank->shield =
        (int16_t)min_int(FULL, tank->shield + (is_home && tank->shield > 0 ? HOME_SHIELD : 0));
    if (was_low && tank->energy >= FULL - HOME_ENERGY)
        sound_start(&tank->sounds, EFFECT_GOODIE, SHORT_SOUND);
}

static void update_static(Tunneler *game, Tank *tank)
{
    bool worse = tank->energy < VERY_LOW_ENERGY;
    if (tank->static_frames > 0)
        tank->static_frames--;
    if (tank->static_frames == 0 && tank->energy < LOW_ENERGY && tank->energy > 0 &&
        rng_below(&game->rng, tank->energy) < (worse ? WORSE_STATIC_ODDS : STATIC_ODDS))
        tank->static_frames =
            (uint8_t)(1 + rng_below(&game->rng, worse ? WORSE_STATIC_FRAMES : STATIC_FRAMES));
}

static void wreck(Tunneler *game, Tank *tank)
{
    game->last_death.frame = game->frame;
    game->last_death.victim = (int16_t)(tank - game->tanks);
    game->last_death.killer = (int16_t)(tank->shield <= 0 ? tank->hit_by : NOBODY);
    if (tank->shield <= 0) {
        game->tanks[tank->hit_by].tally.kills++;
        sound_start(&game->tanks[tank->hit_by].sounds, EFFECT_BONUS, SHORT_SOUND);
    } else {
        tank->tally.starved++;
    }
    tank->alive = false;
    tank->lives--;
    tank->energy = (int16_t)max_int(tank->energy, 0);
    tank->shield = (int16_t)max_int(tank->shield, 0);
    tank->static_frames = tank->digging_for = 0;
    tank->restart_in = RESTART_FRAMES;
    tank->events |= GAME_EVENT_DEATH;
    sound_start(&tank->sounds, EFFECT_DEATH, LONG_SOUND);
    explode(game, tank->at, BLAST_OF_DEATH);
}

/* Returns whether at most one side has a life left. `survivor` gets the first seat that has one. */
static bool is_decided(const Tunneler *game, int *survivor)
{
    *survivor = NOBODY;
    for (int seat = game->tank_count - 1; seat >= 0; seat--) {
        if (game->tanks[seat].lives == 0)
            continue;
        if (*survivor != NOBODY && !are_allies(game, seat, *survivor))
            return false;
        *survivor = seat;
    }
    return true;
}

static void end_truce(Tunneler *game)
{
    int last = NOBODY;
    game->over = is_decided(game, &last);
    game->winner = (int8_t)(game->over ? last : NOBODY);
    for (int seat = 0; seat < game->tank_count; seat++)
        if (game->over)
            sound_start(&game->tanks[seat].sounds, EFFECT_LEVEL_END, SHORT_SOUND);
        else
            start_at_base(&game->tanks[seat]);
}

static void settle_deaths(Tunneler *game)
{
    bool died = false;
    for (int seat = 0; seat < game->tank_count; seat++) {
        Tank *tank = &game->tanks[seat];
        if (!tank->alive) {
            if (tank->lives > 0 && game->truce == 0 && --tank->restart_in == 0)
                start_at_base(tank);
        } else if (game->truce > 0) {
            tank->energy = (int16_t)max_int(tank->energy, 1);
            tank->shield = (int16_t)max_int(tank->shield, 1);
        } else if (tank->energy <= 0 || tank->shield <= 0) {
            wreck(game, tank);
            died = true;
        }
    }
    int last;
    if (died && (game->tank_count == 2 || is_decided(game, &last)))
        game->truce = RESTART_FRAMES;
    else if (game->truce > 0 && --game->truce == 0)
        end_truce(game);
}

/* Every tank moves before any shot does, so that seat order gives no advantage. */
bool tunneler_frame(Tunneler *game, Controls controls)
{
    if (game->over)
        return false;
    game->frame++;
    for (int seat = 0; seat < game->tank_count; seat++) {
        Tank *tank = &game->tanks[seat];
        tank->events = 0;
        sound_tick(&tank->sounds);
        if (tank->alive) {
            tank->energy -= FRAME_COST;
            drive(game, tank, controls_of(controls, seat));
            fire(tank, controls_of(controls, seat));
            refuel(game, seat);
            update_static(game, tank);
            update_sight(game, seat);
        }
    }
    move_sparks(game);
    for (int seat = 0; seat < game->tank_count; seat++)
        move_shots(game, seat);
    settle_deaths(game);
    return true;
}
