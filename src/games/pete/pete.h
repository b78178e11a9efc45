/* The state of a game of Prospector Pete, and the tables and small functions that its rules use. */
#ifndef PROSPECTOR_GAMES_PETE_PETE_H
#define PROSPECTOR_GAMES_PETE_PETE_H

#include "base/rng.h"
#include "games/stages.h"

enum {
    MINE_COLUMNS = 90,
    MINE_ROWS = 23,
    SURFACE_ROWS = 3,
    SHAFT = 44, /* the column of the shaft */
    LADDER_ROW = 3,
    TOP_ROW = 4, /* Pete keeps to these rows and columns */
    BOTTOM_ROW = 21,
    LEFT_COLUMN = 1,
    RIGHT_COLUMN = 88,

    FRAMES_A_SECOND = 50,
    LEVELS = 16,
    FIRST_FACE_LEVEL = 6,
    FIRST_X2_LEVEL = 8,
    FIRST_FAST_LEVEL = 10,
    MAX_CREATURES = 4,
    MAX_STICKS = 17,    /* the last level's sticks, and the big charge */
    MAX_SCATTERED = 45, /* the number of goodies in the last level */

    STEPS_A_MOVE = 4,
    LAST_STEP = 3,
    WATER_STAGES = 4,
    EXPLOSION_FRAMES = 70,
    DYING_FRAMES = 162,
    DAY_STEPS = 16,
    DAY_STEP_FRAMES = 256,
    FIRST_NIGHT_STEP = 6,
    LAST_NIGHT_STEP = 9,
    STICK_POINTS = 50,
    NO_FACE = -1,
};

enum {
    PETE_LEVEL = FIRST_OWN_SETTING,
    PETE_RULES,
    PETE_CREATURES,
    PETE_GOODIE,
    PETE_STICKS, /* this and the later settings override the level's own numbers */
    PETE_FUSE,
    PETE_BIG_FUSE,
    PETE_WATER,
    PETE_RELEASE,
    PETE_DAY,
    PETE_NIGHT,
    PETE_PACE,
    PETE_SETTINGS,
    LEVEL_OVERRIDES = PETE_SETTINGS - PETE_STICKS,
};

typedef enum { RULES_ORIGINAL, RULES_FIXED } RuleSet;
typedef enum { PHASE_PLAY, PHASE_DYING, PHASE_LEVEL_END, PHASE_OVER } Phase;
typedef enum { DEATH_NONE, DEATH_WATER, DEATH_EXPLOSION, DEATH_FACE, DEATH_CREATURE } Death;
typedef enum { WAY_UP, WAY_DOWN, WAY_LEFT, WAY_RIGHT, WAYS } Way;

/* What a cell holds. The order matters: is_open and is_water each test for a range of values. */
typedef enum {
    GROUND_WALL,
    GROUND_EARTH,
    GROUND_GOODIE,
    GROUND_LADDER,
    GROUND_DEBRIS,
    GROUND_TUNNEL,
    GROUND_STICK,
    GROUND_EXPLOSION,
    GROUND_WATER, /* full of water */
    /* Water that is still spreading, which is called the front. The Way that it is heading is added
     * to this value. */
    GROUND_FILLING,
    /* This is like GROUND_FILLING, but drawn full. The water is waiting to climb, or Pete has just
     * dug next to it. */
    GROUND_BRIMMING = GROUND_FILLING + WAYS,
    GROUND_KINDS = GROUND_BRIMMING + WAYS,
} Ground;

typedef enum { SIZE_SMALL, SIZE_WIDE, SIZE_X2, SIZE_TALL, SIZE_LARGE, SIZES } GoodieSize;

typedef enum {
    NUGGET,
    GEM,
    ORE,
    PEBBLE,
    OIL,
    PALE_LUMP,
    DARK_LUMP,
    X2,
    GOLD_SEAM,
    SILVER_SEAM,
    COAL_SEAM,
    GAS,
    VEIN,
    CRYSTALS,
    BOULDERS,
    MONEY_BAG,
    QUESTION,
    PALE_CRYSTALS,
    GOODIE_KINDS,
} GoodieKind;

/* The numbers that make one level. Times are in frames, but for release_seconds. `water` is the
 * time to fill a quarter of a cell, and `day` and `night` are the time of a creature's step.
 * `small` to `large` count the goodies of each size. */
typedef struct {
    uint8_t sticks, release_seconds, water, day, night, creatures;
    uint8_t small, wide, tall, large;
    uint8_t fuse, big_fuse;
} Level;

/* The size of a goodie in cells, and the range of kinds that have this size. */
typedef struct {
    uint8_t width, height;
    GoodieKind first, last;
} GoodieShape;

typedef struct {
    int8_t column, row;
} Place;

/* Pete or a creature. A move from one cell to the next takes STEPS_A_MOVE steps. */
typedef struct {
    Place cell;  /* during a move, the cell that is being entered */
    uint8_t way; /* Way */
    uint8_t step;
    bool moving; /* for a creature, this means that its slot is in use */
} Figure;

typedef struct {
    Place cell;
    uint8_t timer; /* frames until the stick explodes, or until its explosion ends */
} Stick;

typedef struct {
    Place cell;   /* top left */
    uint8_t kind; /* GoodieKind */
    bool collected;
} Goodie;

enum { FRONT_WORDS = (MINE_COLUMNS + 63) / 64 };

typedef struct {
    bool begun;
    uint8_t mark;       /* the highest row that the water may enter so far */
    uint8_t until_wave; /* frames until the water next spreads */
    /* a bit for each cell of water that is still spreading */
    uint64_t front[MINE_ROWS][FRONT_WORDS];
} Flood;

typedef uint8_t Layout[MINE_ROWS][MINE_COLUMNS]; /* Ground */

/* The part of the state that is built afresh for each level and each life. */
typedef struct {
    Level level; /* includes any numbers that the settings override */
    bool quick;  /* Pete steps in every frame */
    Rng rng;
    uint32_t clock, face_swap_at, creatures_step_at; /* in frames since the mine was built */
    int16_t face;                                    /* an index of goodies, or NO_FACE */
    uint16_t goodies_left;
    uint8_t sticks_held, sticks_lit;
    bool doubled;         /* the x2 goodie has been taken */
    bool creature_killed; /* its points are paid in the next frame */
    bool bumped; /* Pete has walked into a goodie or water, which the next frame deals with */
    Place bump;  /* the cell that he walked into */
    Figure pete, creatures[MAX_CREATURES];
    Stick sticks[MAX_STICKS];
    Flood flood;
    Layout ground;
} Mine;

typedef struct {
    Rng rng;
    uint64_t frame, score;
    uint32_t men;         /* spare lives */
    uint16_t pause;       /* frames since the death or the level's end */
    uint16_t sticks_paid; /* unused sticks that have been turned into points at the level's end */
    uint8_t level;
    uint8_t phase, death, rules; /* Phase, Death, RuleSet */
    /* the most creatures at once, or -1 to use the level's number */
    int8_t creature_slots;
    /* the settings placed the goodies, so they are not scattered */
    bool goodies_placed;
    /* the mine was drawn, and its Layout follows the goodies array */
    bool drawn;
    /* the goodie that was drawn as the face, or NO_FACE */
    int16_t first_face;
    /* A bit for each setting from PETE_STICKS on that was given, and the values of those
     * settings. */
    uint8_t overridden, overrides[LEVEL_OVERRIDES];
    bool fire_held;
    SoundQueue sounds;
    Mine mine;
    uint16_t goodie_count, goodie_room; /* the length and the capacity of goodies */
    Goodie goodies[];                   /* in the order buried */
} Pete;

extern const Game pete_game;
extern const Bot pete_bot;
extern const EditorInfo pete_editor_info;
extern const Campaign pete_campaign;
extern const StageHooks pete_stages;
extern const Level pete_levels[LEVELS];
extern const GoodieShape goodie_shapes[SIZES];
extern const uint8_t goodie_points[GOODIE_KINDS];
extern const char *const goodie_names[GOODIE_KINDS + 1];

GoodieSize goodie_size(GoodieKind kind);
Rect goodie_area(Goodie goodie);
Goodie goodie_placed(PlacedItem item);
/* Fills a layout with the walls, the earth and the shaft. */
void lay_plain_ground(Layout ground);

/* Returns the Layout that a drawn mine starts from. Call it only if game->drawn is set. */
static inline const uint8_t *drawn_ground(const Pete *game)
{
    return (const uint8_t *)&game->goodies[game->goodie_room];
}

/* Converts frames to seconds, rounding up as a countdown does. */
static inline int seconds_in(int frames)
{
    return (frames + FRAMES_A_SECOND - 1) / FRAMES_A_SECOND;
}

static inline const Level *level_of(const Pete *game)
{
    return &game->mine.level;
}

static inline int day_step(const Mine *mine)
{
    return (int)(mine->clock / DAY_STEP_FRAMES % DAY_STEPS);
}

static inline bool is_night(int step)
{
    return step >= FIRST_NIGHT_STEP && step <= LAST_NIGHT_STEP;
}

static inline bool pete_steps_at(const Pete *game, uint32_t clock)
{
    return clock % 2 == 0 || game->mine.quick;
}

static inline Way opposite(Way way)
{
    return (Way)(way ^ 1);
}

static inline int way_across(Way way)
{
    static const int8_t steps[WAYS] = {[WAY_LEFT] = -1, [WAY_RIGHT] = 1};
    return steps[way];
}

static inline int way_down(Way way)
{
    static const int8_t steps[WAYS] = {[WAY_UP] = -1, [WAY_DOWN] = 1};
    return steps[way];
}

static inline Place beside(Place place, Way way)
{
    return (Place){(int8_t)(place.column + way_across(way)), (int8_t)(place.row + way_down(way))};
}

static inline bool same_place(Place a, Place b)
{
    return a.column == b.column && a.row == b.row;
}

/* Says whether a cell is inside the area that Pete may walk in. */
static inline bool is_in_reach(Place place)
{
    return place.column >= LEFT_COLUMN && place.column <= RIGHT_COLUMN && place.row >= TOP_ROW &&
           place.row <= BOTTOM_ROW;
}

static inline Ground ground_at(const Mine *mine, Place place)
{
    return (Ground)mine->ground[place.row][place.column];
}

static inline void set_ground(Mine *mine, Place place, Ground ground)
{
    mine->ground[place.row][place.column] = (uint8_t)ground;
}

static inline bool is_open(Ground ground)
{
    return ground >= GROUND_DEBRIS;
}

static inline bool is_water(Ground ground)
{
    return ground >= GROUND_WATER;
}

/* Returns the way that water is spreading. The ground must be filling or brimming. */
static inline Way water_heading(Ground ground)
{
    return (Way)((ground - GROUND_FILLING) % WAYS);
}

static inline Place cell_left_behind(const Figure *figure)
{
    return beside(figure->cell, opposite(figure->way));
}

/* In the first half of a move a figure is still mostly in the cell that it is leaving. */
static inline bool is_leaving(const Figure *figure)
{
    return figure->moving && figure->step < STEPS_A_MOVE / 2;
}

/* Returns how many quarters of a cell the figure must still go to reach its cell. */
static inline int quarters_short(const Figure *figure)
{
    return figure->moving ? STEPS_A_MOVE - figure->step : 0;
}

/* These two return a figure's exact position, in quarter cells. */
static inline int figure_x(const Figure *figure)
{
    return STEPS_A_MOVE * figure->cell.column - quarters_short(figure) * way_across(figure->way);
}

static inline int figure_y(const Figure *figure)
{
    return STEPS_A_MOVE * figure->cell.row - quarters_short(figure) * way_down(figure->way);
}

#endif
