/* The types and functions that the files of Tunneler's picture share. */
#ifndef PROSPECTOR_GAMES_TUNNELER_DRAW_PICTURE_H
#define PROSPECTOR_GAMES_TUNNELER_DRAW_PICTURE_H

#include "games/status_text.h"
#include "games/tunneler/tunneler.h"
#include "gfx/small_font.h"

enum {
    INK_DIRT = COLOUR(130, BASIC_BROWN),
    INK_SPECK = COLOUR(173, BASIC_BRIGHT_RED),
    INK_EMBER = COLOUR(202, BASIC_BRIGHT_RED),
    INK_ROCK = COLOUR(248, BASIC_GREY),
    INK_SHOT = COLOUR(11, BASIC_YELLOW),
    INK_SHIELD = COLOUR(87, BASIC_CYAN),
};

typedef struct {
    Colour hull, tracks;
} TankColours;

extern const TankColours tank_colours[MAX_SEATS];

/* Teams are blue and red. */
static inline TankColours colours_of(const Tunneler *game, int seat)
{
    return tank_colours[game->teams ? 2 * side_of(game, seat) : seat];
}

static inline bool has_aid(const View *view, Aid aid)
{
    return !(view->options.aids_off >> aid & 1);
}

typedef enum {
    RANK_TUNNEL,
    RANK_DIRT,
    RANK_ROCK,
    RANK_WALL,
    RANK_FIRE,
    RANK_TANK,
    RANK_BARREL,
    RANK_NUMBER, /* always shown as its glyph */
} Rank;

/* One pixel of the world. The glyph is for displays without half blocks. Where two dots share a
 * character, the one of higher rank shows. */
typedef struct {
    Colour colour;
    char glyph;
    uint8_t rank; /* Rank */
} Dot;

/* A picture of dots, two to a character. */
typedef struct {
    int width, height;
    Dot *dots;
} Scene;

/* scene.c */
Scene scene_create(int width, int rows);
/* Scales a distance. `zoom` is the number of characters that VIEW_WIDTH pixels take. */
int zoomed_by(int zoom, int pixels);
/* Replaces the scene with a larger one. `corner` is the scene's place in the world, and `area` is
 * the part of the zoomed world to keep, in dots. */
void scene_zoom(Scene *scene, int zoom, Point corner, Rect area);
void scene_double(Scene *scene);
void scene_show(Scene *scene, Canvas *canvas, int x, int y); /* in text or pixels; frees it */
/* Places the scene's dots as one sprite, and frees the scene. */
void place_scene(SpriteLayer *sprite_layer, Scene *scene, int x, int y, int dot_pixels, int layer);
void scene_put(const Scene *scene, int x, int y, Dot dot);
void scene_put_tank(const Scene *scene, int x, int y, int heading, int seat, TankColours colours);
Dot terrain_dot(Terrain terrain, int x, int y);
const char *seat_name(const Tunneler *game, const View *view, int seat);

/* Returns the seat whose view to draw. A player who is out of the match watches another. */
static inline int seat_to_show(const Tunneler *game, int seat)
{
    for (int i = 0; i < game->tank_count && game->truce == 0; i++)
        if (game->tanks[(seat + i) % game->tank_count].lives > 0)
            return (seat + i) % game->tank_count;
    return seat;
}

/* follow.c. A window is 0, or 1 for the second of a split screen. */
void tunneler_follow(const void *state, View *view);
/* Returns how many pixels below the tank a low window looks. */
int camera_lead(const View *view, int window);
/* Covers as much of the scene as low energy now hides. */
void put_static(const Scene *scene, const Tank *tank, const View *view, int window,
                const DisplayMode *display);

/* aids.c. draw_homing takes its room from the row, and uses at most `room` columns. */
void draw_homing(Canvas *canvas, Rect *row, const Tank *tank, int room);
/* `world` is the part of the world that `area` shows. */
void draw_noises(Canvas *canvas, Rect area, Rect world, const Tunneler *game, int seat);
/* Unless it must be whole, a chart fills its area, and shows the part of the world round the tank.
 */
void draw_chart(Canvas *canvas, Rect area, const Tunneler *game, int seat, bool whole);
void draw_news(Canvas *canvas, Rect area, const Tunneler *game, const View *view, int seat);

enum { SPRITE_GROUND = FIRST_OWN_SPRITE, SPRITE_TANK, SPRITE_SHOT, SPRITE_SCENE };
enum { LAYER_GROUND, LAYER_SHOTS, LAYER_TANKS, LAYER_SCENE = LAYER_TANKS + MAX_SEATS, LAYER_CHART };

/* bitmap.c. `area` is in small characters, and `left` and `top` are its place in the world. */
void place_world(SpriteLayer *sprite_layer, Rect area, const Tunneler *game, int left, int top);
/* Places a tank with its middle dot's corner at the pixel (x, y). */
void place_tank(SpriteLayer *sprite_layer, int x, int y, int heading, int seat,
                TankColours colours);

/* gauges.c. Draws GAUGE_ROWS rows: the energy and shield, the way home, and everybody's lives. */
enum { GAUGE_ROWS = 2 };
void draw_gauges(Canvas *canvas, Rect area, const Tunneler *game, const View *view, int seat);
/* Fills each area with a gauge and its percentage. */
void draw_large_gauges(Canvas *canvas, Rect energy, Rect shield, const Tank *tank);

/* picture.c */
void tunneler_draw(const void *state, const View *view, Canvas *canvas);

/* overview.c. Draws the whole map, and at the end each tank's figures. */
void draw_overview(const Tunneler *game, const View *view, Canvas *canvas);

/* tunes.c */
extern const Tune tunneler_tunes[TUNES];

/* game_info.c */
extern const GameInfo tunneler_info;

#endif
