/* Declares the parts of Pete's picture, by the file that draws each. */
#ifndef PROSPECTOR_GAMES_PETE_DRAW_PICTURE_H
#define PROSPECTOR_GAMES_PETE_DRAW_PICTURE_H

#include "games/earth.h"
#include "games/game_info.h"
#include "games/pete/pete.h"
#include "games/status_text.h"
#include "gfx/pixel_art.h"

enum { VIEW_COLUMNS = 39, CELL_PIXELS = 8 };
enum { MAP_COLUMNS = RIGHT_COLUMN - LEFT_COLUMN + 1, MAP_ROWS = BOTTOM_ROW - TOP_ROW + 1 };

/* The value of a scale is the number of characters across one cell of the mine. */
typedef enum { SCALE_NARROW = 1, SCALE_WIDE = 2, SCALE_HALF_BLOCKS = 4 } Scale;

enum {
    INK_EARTH = COLOUR(94, BASIC_BROWN),
    INK_GRIT = COLOUR(52, BASIC_BLACK),
    INK_PETE = COLOUR(231, BASIC_WHITE),   /* brighter than any goodie */
    INK_CREATURE = COLOUR(49, BASIC_CYAN), /* a yellower green would pass for gold */
    INK_GHOST = COLOUR(146, BASIC_GREY),
    INK_WALL = COLOUR(236, BASIC_DARK_GREY),
    INK_WATER = COLOUR(26, BASIC_BLUE),
    INK_RIPPLE = COLOUR(75, BASIC_BRIGHT_CYAN),
};

/* Where the mine lies on the canvas. */
typedef struct {
    Canvas *canvas;
    Scale scale;
    Rect window;
    int x, y; /* the mine's top left corner, which is usually outside the window */
    Light light;
} MineViewport;

static inline int scale_cell_height(Scale scale)
{
    return scale == SCALE_HALF_BLOCKS ? 2 : 1;
}

static inline int viewport_cell_height(const MineViewport *viewport)
{
    return scale_cell_height(viewport->scale);
}

/* Returns how many of the mine's rows end at the bottom of a window. The rock under the last row of
 * earth is shown only if there is room for all the rest. */
static inline int rows_shown(int window_height, Scale scale)
{
    return window_height >= MINE_ROWS * scale_cell_height(scale) ? MINE_ROWS : BOTTOM_ROW + 1;
}

static inline unsigned flicker_of(const MineViewport *viewport, const Mine *mine)
{
    return flicker_count(&viewport->canvas->display, mine->clock * (SECOND / FRAMES_A_SECOND));
}

/* Divides a position by `to`, rounding in the direction of travel. A turn takes effect in the cell
 * that a figure is entering, so text shows the figure there early. */
static inline int rounded_onwards(int quarters, int to, int way)
{
    return (quarters + (way > 0 ? to - 1 : 0)) / to;
}

/* Returns the figure's column in characters, counted from the mine's left edge. */
static inline int figure_character(const Figure *figure, Scale scale)
{
    return rounded_onwards(figure_x(figure), STEPS_A_MOVE / (int)scale, way_across(figure->way));
}

/* Says whether Pete rests in this frame. A bitmap then draws him one pixel ahead, so that he moves
 * smoothly. */
static inline bool is_between_steps(const Pete *game)
{
    return game->phase == PHASE_PLAY && !pete_steps_at(game, game->mine.clock);
}

static inline Colour earth_at(const MineViewport *viewport, int x, int y, Shade shade)
{
    return earth_colour(&viewport->canvas->display, viewport->light,
                        stratum_at(x, y - SURFACE_ROWS * CELL_PIXELS), shade);
}

/* How far a cell has been dug out or filled with water. */
typedef struct {
    Way way;    /* the way that Pete or the water is going */
    int stages; /* quarters of the cell that have gone or filled */
} CellProgress;

/* The other Petes that are drawn in the same mine. */
typedef struct {
    int count;
    struct {
        const Pete *game;
        char badge; /* the character that marks a live rival; 0 for a recorded ghost */
    } all[MAX_SEATS + 1];
} Ghosts;

/* ghosts.c */
Ghosts ghosts_in_view(const View *view);
void draw_ghosts(const MineViewport *viewport, const View *view);
/* Draws each rival's badge above its head, for scales at which the figure has no room for it. */
void draw_badges(const MineViewport *viewport, const View *view);

/* picture.c */
void pete_draw(const void *state, const View *view, Canvas *canvas);

/* cell_progress.c */
bool is_being_dug(const Mine *mine, Place place, CellProgress *progress);
CellProgress water_progress(const Pete *game, Place place);
/* Returns how far a dying Pete has sunk, from 0 to `parts`. */
int parts_sunk(const Pete *game, int parts);

/* effects.c */
enum { CLODS = 12, DIRT_FRAMES = 36 };

/* The position of a flying lump of dirt, in pixels from the middle of a blast. */
typedef struct {
    int x, y;
} Clod;

Light light_in(const Mine *mine);
/* Returns the frames since a stick exploded, or -1 if its dirt is not in the air. */
int blast_age(const Mine *mine, const Stick *stick);
Clod clod_at(int index, int age);
bool is_floor_cracked(const Mine *mine);
/* Returns Pete as he is drawn, which differs from the state while he dies or climbs out. */
Figure pete_as_shown(const Pete *game);
/* Returns the characters that Pete covers. */
Rect pete_area(const MineViewport *viewport, const Pete *game);
void draw_dirt(const MineViewport *viewport, const Mine *mine);
void draw_points(const MineViewport *viewport, const Pete *game, const View *view);

/* mine_picture.c: the surface, the ground and all that is in it. */
void draw_mine(const MineViewport *viewport, const Pete *game, const View *view);
void draw_squeezed_mine(const MineViewport *viewport, const Pete *game, const View *view);

/* camera.c */
void move_camera(const Pete *game, View *view);
int camera_in_characters(const Pete *game, const View *view, Scale scale);
int camera_in_pixels(const Pete *game, const View *view);
/* Returns the lead for the next frame: how many quarter cells below Pete a low window looks. */
int next_camera_lead(const Pete *game, int lead);
/* These return the part of the mine's picture that is at the top of a window `rows` high. It is
 * negative if the window has room for more sky. */
int camera_top_in_characters(const Pete *game, const View *view, int rows, Scale scale);
int camera_top_in_pixels(const Pete *game, const View *view, int rows);

/* ground_cache.c */
void draw_surface_and_ground(const MineViewport *viewport, const Pete *game);

/* text/surface.c */
void draw_surface(const MineViewport *viewport, int step_of_day);

/* text/glyph_mine.c, text/glyph_figures.c and text/half_block_mine.c draw the same things at
 * different scales. */
void draw_glyph_ground(const MineViewport *viewport, const Pete *game, Place place);
void draw_glyph_figures(const MineViewport *viewport, const Pete *game);
void draw_glyph_pete(const MineViewport *viewport, const Figure *pete);
void draw_glyph_ghost(const MineViewport *viewport, const Figure *pete, char badge);
void draw_glyph_creature(const MineViewport *viewport, const Figure *creature);
void draw_half_block_ground(const MineViewport *viewport, const Pete *game, Place place);
void draw_half_block_figures(const MineViewport *viewport, const Pete *game);
void draw_half_block_ghost(const MineViewport *viewport, const Figure *pete);

/* status.c */
Duration time_of(uint64_t frames, bool tenths);

/* pointers.c */
void draw_pointers(const MineViewport *viewport, const Pete *game);
/* Draws the columns of `frame` that lie beside the window, and an arrow for each goodie that is out
 * of view. The columns do not scroll, so the arrows cost little to send. */
void draw_edges(const MineViewport *viewport, Rect frame, const Pete *game);

/* small_map.c. A map has a heading, unless it lies in the sky. */
enum { SMALL_MAP_HEIGHT = 1 + MAP_ROWS / 2 }; /* with half a character for each row of the mine */
void draw_small_map(Canvas *canvas, Rect map, bool is_in_sky, const Pete *game, const View *view);

/* chase_arrows.c. `slot` chooses the creature. */
void draw_chase_arrows(const MineViewport *viewport, const Pete *game, int slot);
Phrase describe_chase_arrows(const Pete *game, int slot);

/* legend.c */
void draw_guide(Canvas *canvas, Rect area, int page);

/* text/goodies.c. The face is drawn as one more kind of goodie. */
enum { FACE = GOODIE_KINDS };
void draw_goodie(Canvas *canvas, Scale scale, int x, int y, int kind);

/* ../tunes.c */
extern const Tune pete_tunes[TUNES];
bool pete_uses_extra_tune(const void *state, Effect effect);

/* ../game_info.c */
extern const GameInfo pete_info;

#endif
