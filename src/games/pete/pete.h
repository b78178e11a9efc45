/* Prospector Pete: the state, and the tables that the rules read. */
#ifndef PROSPECTOR_GAMES_PETE_PETE_H
#define PROSPECTOR_GAMES_PETE_PETE_H

#include "base/rng.h"
#include "games/stages.h"

enum {
    MINE_COLUMNS = 90,
    MINE_ROWS = 23,
    SURFACE_ROWS = 3,
    SHAFT = 44, /* its column */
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
    MAX_STICKS = 17,    /* the last level's and the big charge */
    MAX_SCATTERED = 45, /* the last level's goodies */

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
    PETE_STICKS, /* from here, figures that replace the level's */
    PETE_FUSE,
    PETE_BIG_FUSE,
    PETE_WATER,
    PETE_RELEASE,
    PETE_DAY,
    PETE_NIGHT,
    PETE_PACE,
    PETE_SETTINGS,
    CHOSEN_FIGURES = PETE_SETTINGS - PETE_STICKS,
};

typedef enum { RULES_ORIGINAL, RULES_FIXED } RuleSet;
typedef enum { PHASE_PLAY, PHASE_DYING, PHASE_LEVEL_END, PHASE_OVER } Phase;
typedef enum { DEATH_NONE, DEATH_WATER, DEATH_EXPLOSION, DEATH_FACE, DEATH_CREATURE } Death;
typedef enum { WAY_UP, WAY_DOWN, WAY_LEFT, WAY_RIGHT, WAYS } Way;

/* What a cell holds. The order makes "open" and "water" ranges. */
typedef enum {
    GROUND_WALL,
    GROUND_EARTH,
    GROUND_GOODIE,
    GROUND_LADDER,
    GROUND_DEBRIS,
    GROUND_TUNNEL,
    GROUND_STICK,
    GROUND_EXPLOSION,
    GROUND_WATER,                            /* full */
    GROUND_FILLING,                          /* in the front; add the heading */
    GROUND_BRIMMING = GROUND_FILLING + WAYS, /* the same, but drawn full: waiting, or let in */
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

typedef struct {
    uint8_t sticks, release_seconds, water, day, night, creatures;
    uint8_t small, wide, tall, large;
    uint8_t fuse, big_fuse;
} Level;

typedef struct {
    uint8_t width, height;
    GoodieKind first, last;
} GoodieShape;

typedef struct {
    int8_t column, row;
} Place;

typedef struct {
    Place cell;  /* from step 0 of a move, the one being entered */
    uint8_t way; /* Way */
    uint8_t step;
    bool moving; /* for a creature: the slot is in use */
} Figure;

typedef struct {
    Place cell;
    uint8_t timer;
} Stick;

typedef struct {
    Place cell;   /* top left */
    uint8_t kind; /* GoodieKind */
    bool collected;
} Goodie;

enum { FRONT_WORDS = (MINE_COLUMNS + 63) / 64 };

typedef struct {
    bool begun;
    uint8_t mark;
    uint8_t until_wave;
    uint64_t front[MINE_ROWS][FRONT_WORDS]; /* an index of the cells in the front */
} Flood;

typedef uint8_t Layout[MINE_ROWS][MINE_COLUMNS]; /* Ground */

/* All that is built anew for each level and life. */
typedef struct {
    Level level; /* with any figures that the settings replace */
    bool quick;  /* Pete steps in every frame */
    Rng rng;
    uint32_t clock, face_swap_at, creatures_step_at;
    int16_t face; /* an index of goodies, or NO_FACE */
    uint16_t goodies_left;
    uint8_t sticks_held, sticks_lit;
    bool doubled, creature_killed, bumped;
    Place bump;
    Figure pete, creatures[MAX_CREATURES];
    Stick sticks[MAX_STICKS];
    Flood flood;
    Layout ground;
} Mine;

typedef struct {
    Rng rng;
    uint64_t frame, score;
    uint32_t men;
    uint16_t pause; /* frames since the death or the level's end */
    uint16_t sticks_paid;
    uint8_t level;
    uint8_t phase, death, rules; /* Phase, Death, RuleSet */
    int8_t creature_slots;       /* or -1 for the level's own */
    bool goodies_placed;         /* by the settings, not scattered */
    bool drawn;                  /* a Layout follows the room for goodies */
    int16_t first_face;          /* if one is drawn */
    uint8_t figures_chosen, chosen_figures[CHOSEN_FIGURES]; /* a bit for each, and their values */
    bool fire_held;
    SoundQueue sounds;
    Mine mine;
    uint16_t goodie_count, goodie_room;
    Goodie goodies[]; /* in the order buried */
} Pete;

enum { PETE_LESSONS = 5, PETE_PUZZLES = 12 };

extern const Game pete_game;
extern const Bot pete_bot;
extern const EditorInfo pete_editor_info;
extern const Lesson pete_lessons[PETE_LESSONS], pete_puzzles[PETE_PUZZLES];
extern const StageHooks pete_stages;
extern const Level pete_levels[LEVELS];
extern const GoodieShape goodie_shapes[SIZES];
extern const uint8_t goodie_points[GOODIE_KINDS];
extern const char *const goodie_names[GOODIE_KINDS + 1];

GoodieSize goodie_size(GoodieKind kind);
Rect goodie_area(Goodie goodie);
Goodie goodie_placed(PlacedItem item);
/* Walls, earth and the shaft. */
void lay_plain_ground(Layout ground);

static inline const uint8_t *drawn_ground(const Pete *game)
{
    return (const uint8_t *)&game->goodies[game->goodie_room];
}

/* Rounded up, as a countdown shows them. */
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

/* Only for a cell in the front. */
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

static inline int quarters_short(const Figure *figure)
{
    return figure->moving ? STEPS_A_MOVE - figure->step : 0;
}

/* A figure's exact place, in quarter cells. */
static inline int figure_x(const Figure *figure)
{
    return STEPS_A_MOVE * figure->cell.column - quarters_short(figure) * way_across(figure->way);
}

static inline int figure_y(const Figure *figure)
{
    return STEPS_A_MOVE * figure->cell.row - quarters_short(figure) * way_down(figure->way);
}

#endif
