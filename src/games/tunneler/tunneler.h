/* Tunneler's state and rules. The constants follow version 2.0 of the original game. */
#ifndef PROSPECTOR_GAMES_TUNNELER_TUNNELER_H
#define PROSPECTOR_GAMES_TUNNELER_TUNNELER_H

#include "games/game_info.h"
#include "games/tunneler/maps/map.h"

enum {
    VIEW_WIDTH = 76,
    VIEW_HEIGHT = 71,
    FULL = 11400, /* the most energy, and the most shield */

    FRAME_COST = 2,
    STEP_COST = 2,
    DIG_COST = 2,
    SHOT_COST = 60,
    DIG_FRAMES = 3,

    SHOT_SPEED = 4,
    RELOAD_FRAMES = 2,
    MAX_SHOTS = 6,
    HIT_DAMAGE = 1792,

    BASE_REACH = 17, /* from its centre to its wall */
    BASE_WORKS_WITHIN = 14,
    DOOR_REACH = 3,
    HOME_ENERGY = 80,
    HOME_SHIELD = 40,
    GUEST_ENERGY = 30,

    LOW_ENERGY = 3200,
    RESTART_FRAMES = 25,
    MAX_SPARKS = 2048,
    SPARK_UNIT = 256, /* sparks move in these parts of a pixel */
    HEADINGS = 8,     /* numbered clockwise from up */
    NOBODY = -1,
};

enum {
    TUNNELER_PLAYERS = FIRST_OWN_SETTING,
    TUNNELER_MAP,
    TUNNELER_SIZE,
    TUNNELER_LIVES,
    TUNNELER_TEAMS,
    TUNNELER_GROUND,
    TUNNELER_SETTINGS
};

typedef enum {
    TERRAIN_TUNNEL,
    TERRAIN_DIRT,
    TERRAIN_ROCK,
    TERRAIN_UNSEEN /* only on a player's chart */
} Terrain;

enum { CHART_COLUMNS = 128, CHART_ROWS = 64 };

typedef struct {
    Point at;
    uint8_t heading;
    bool flying;
} Shot;

typedef struct {
    int32_t x, y;
    int16_t across, down;
    uint8_t frames_left;
} Spark;

typedef struct {
    uint32_t shots, hits, kills, starved, dug, driven;
} Tally;

typedef struct {
    Point at, base;
    int16_t energy, shield;
    uint8_t heading, lives;
    bool alive;
    uint8_t digging_for, reloading, static_frames;
    uint8_t restart_in; /* frames, while it is wrecked */
    int8_t hit_by;      /* a seat, or NOBODY */
    Shot shots[MAX_SHOTS];
    Tally tally;

    /* The remaining fields serve the picture and the sound. They are not hashed. */
    uint8_t events;
    uint8_t digging_heard, firing_heard; /* frames for which others still hear it */
    uint8_t bases_seen;                  /* a bit for each seat */
    SoundQueue sounds;
} Tank;

typedef struct {
    Rng rng;
    uint64_t frame;
    uint64_t ground_hash; /* of the map as built and each pixel cleared since */
    int16_t width, height;
    uint8_t tank_count, first_lives;
    uint8_t truce; /* frames in which nobody can die, before a restart or the end */
    bool over;
    bool teams;    /* the first half of the seats against the second */
    int8_t winner; /* a seat, or NOBODY; of a team, the first that has a life */

    /* `last_death` and `charts` serve the picture, and are not hashed. A chart has two bits for
     * each square, which hold TERRAIN_UNSEEN minus its Terrain. */
    struct {
        uint64_t frame;
        int16_t victim, killer;
    } last_death;
    uint8_t charts[MAX_SEATS][CHART_ROWS][CHART_COLUMNS / 4];

    Tank tanks[MAX_SEATS];
    uint16_t spark_count;
    Spark sparks[MAX_SPARKS];
    uint64_t planes[]; /* two Planes: pixels that are not rock or wall, then tunnel pixels */
} Tunneler;

extern const Game tunneler_game;
extern const int heading_across[HEADINGS], heading_down[HEADINGS];

static inline int side_of(const Tunneler *game, int seat)
{
    return game->teams ? seat >= game->tank_count / 2 : seat;
}

static inline bool are_allies(const Tunneler *game, int seat, int other)
{
    return side_of(game, seat) == side_of(game, other);
}

static inline size_t plane_words(const Tunneler *game)
{
    return (size_t)words_for(game->width) * (size_t)game->height;
}

static inline Terrain terrain_at(const Tunneler *game, int x, int y)
{
    if (x < 0 || y < 0 || x >= game->width || y >= game->height)
        return TERRAIN_ROCK;
    size_t word = (size_t)y * (size_t)words_for(game->width) + (size_t)x / WORD_BITS;
    if (!(game->planes[word] >> x % WORD_BITS & 1))
        return TERRAIN_ROCK;
    return game->planes[plane_words(game) + word] >> x % WORD_BITS & 1 ? TERRAIN_TUNNEL
                                                                       : TERRAIN_DIRT;
}

/* match.c */
bool tunneler_accepts(const Settings *settings, Problem *problem);
Tunneler *tunneler_create(const Settings *settings);
bool tunneler_frame(Tunneler *game, Controls controls);

/* ground.c */
void clear_dirt(Tunneler *game, int x, int y);
int base_around(const Tunneler *game, int x, int y, int reach); /* its owner, or NOBODY */

/* driving.c */
int heading_of(Held held); /* -1 for none */
bool tank_covers(int heading, int across, int down);
void drive(Tunneler *game, Tank *tank, Held held);
bool tank_will_act_on(const Tunneler *game, const Tank *tank, Held held);

/* weapons.c */
typedef enum { BLAST_ON_TERRAIN, BLAST_OF_HIT, BLAST_OF_DEATH } Blast;
void fire(Tank *tank, Held held);
void move_shots(Tunneler *game, int seat);
void explode(Tunneler *game, Point at, Blast blast);
void move_sparks(Tunneler *game);

/* sight.c: all that a seat may know of the world */
Rect view_of(const Tank *tank);
bool can_see(const Tank *tank, int x, int y);
bool can_see_tank(const Tank *tank, const Tank *other);
void update_sight(Tunneler *game, int seat);
/* Returns the most open terrain in the block, as it was when the seat last saw it. */
Terrain terrain_remembered(const Tunneler *game, int seat, Rect block);

/* state_keys.c */
extern const Observer tunneler_observer;
extern const StateKey tunneler_keys[];
uint64_t tunneler_hash(const void *state);

/* cave_command.c */
extern const GameCommand cave_command;

#endif
