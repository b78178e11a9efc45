/* The parts of Pete's picture. */
#ifndef PROSPECTOR_GAMES_PETE_PICTURE_H
#define PROSPECTOR_GAMES_PETE_PICTURE_H

#include "games/cover.h"
#include "games/pete/pete.h"
#include "games/pixels.h"

enum { VIEW_COLUMNS = 39 };

/* Characters across a cell. */
typedef enum { SCALE_NARROW = 1, SCALE_WIDE = 2, SCALE_PIXELS = 4 } Scale;

enum {
    INK_EARTH = COLOUR(94, BASIC_BROWN),
    INK_GRIT = COLOUR(52, BASIC_BLACK),
    INK_PETE = COLOUR(220, BASIC_WHITE), /* among eight colours, gold would be the earth's */
    INK_WALL = COLOUR(236, BASIC_DARK_GREY),
    INK_WATER = COLOUR(26, BASIC_BLUE),
    INK_RIPPLE = COLOUR(75, BASIC_BRIGHT_CYAN),
};

/* Where the mine lies on the canvas. */
typedef struct {
    Canvas *canvas;
    Scale scale;
    Rect window;
    int x, y; /* of the mine's top left corner, which is mostly outside the window */
} Stage;

static inline int stage_cell_height(const Stage *stage)
{
    return stage->scale == SCALE_PIXELS ? 2 : 1;
}

/* How a cell is partly one thing: earth being dug, or water coming in. */
typedef struct {
    Way way;    /* in which Pete or the water is going */
    int stages; /* quarters of the cell that have gone or filled */
} Progress;

/* picture.c */
void pete_draw(const void *state, const View *view, Canvas *canvas);

/* progress.c */
bool is_being_dug(const Mine *mine, Place place, Progress *progress);
Progress water_progress(const Pete *game, Place place);
int parts_sunk(const Pete *game, int parts); /* of a dying Pete, out of so many */

/* camera.c */
void pete_follow(const void *state, View *view);
int camera_in_characters(const Pete *game, const View *view, Scale scale);

/* surface.c */
void draw_surface(const Stage *stage, int step_of_day);

/* glyph_mine.c and pixel_mine.c: the same things, at different scales */
void draw_glyph_ground(const Stage *stage, const Pete *game, Place place);
void draw_glyph_figures(const Stage *stage, const Pete *game);
void draw_pixel_ground(const Stage *stage, const Pete *game, Place place);
void draw_pixel_figures(const Stage *stage, const Pete *game);

/* sprites.c. The face is drawn as one more kind of goodie. */
enum { FACE = GOODIE_KINDS };
void draw_goodie(Canvas *canvas, Scale scale, int x, int y, int kind);

/* cover.c */
extern const Cover pete_cover;

#endif
