/* Draws a small map of the whole mine, at any width. Where several cells share a place, the most
 * important is shown. */
#include "base/numbers.h"
#include "games/pete/draw/picture.h"

enum { MAP_COLUMNS = RIGHT_COLUMN - LEFT_COLUMN + 1, MAP_ROWS = BOTTOM_ROW - TOP_ROW + 1 };

/* These are ordered from the least important to the most. */
typedef enum { SPOT_EARTH, SPOT_TUNNEL, SPOT_WATER, SPOT_DYNAMITE, SPOT_GOODIE, SPOTS } Spot;

static const struct {
    char glyph;
    Colour colour;
} spots[SPOTS] = {[SPOT_EARTH] = {' ', INK_EARTH},
                  [SPOT_TUNNEL] = {'.', INK_BLACK},
                  [SPOT_WATER] = {'~', COLOUR(33, BASIC_BLUE)},
                  [SPOT_DYNAMITE] = {'!', INK_RED},
                  [SPOT_GOODIE] = {'$', COLOUR(228, BASIC_WHITE)}};

static Spot spot_of(Ground ground)
{
    return ground == GROUND_GOODIE  ? SPOT_GOODIE
           : is_water(ground)       ? SPOT_WATER
           : ground >= GROUND_STICK ? SPOT_DYNAMITE
           : is_open(ground)        ? SPOT_TUNNEL
                                    : SPOT_EARTH;
}

static int x_of(Rect area, int column)
{
    return area.x + (column - LEFT_COLUMN) * area.width / MAP_COLUMNS;
}

/* Each character stands for two rows. */
static int y_of(Rect area, int row)
{
    return area.y + max_int(row - TOP_ROW, 0) / 2;
}

static void draw_ground(Canvas *canvas, Rect area, const Mine *mine)
{
    bool in_pixels = canvas->display.utf8 && canvas->display.colours > 0;
    Spot shown[MAP_ROWS][MAP_COLUMNS] = {0};
    for (int row = 0; row < MAP_ROWS; row++)
        for (int column = LEFT_COLUMN; column <= RIGHT_COLUMN; column++) {
            Spot *spot = &shown[in_pixels ? row : row / 2][x_of(area, column) - area.x];
            *spot = (Spot)max_int((int)*spot, (int)spot_of(mine->ground[TOP_ROW + row][column]));
        }
    for (int row = 0; row < (in_pixels ? MAP_ROWS : MAP_ROWS / 2); row++)
        for (int x = 0; x < area.width; x++) {
            Spot spot = shown[row][x];
            Style style = spot == SPOT_GOODIE || spot == SPOT_DYNAMITE
                              ? (Style){spots[spot].colour, INK_EARTH}
                              : (Style){INK_SILVER, spots[spot].colour};
            if (in_pixels)
                canvas_pixel(canvas, area.x + x, 2 * area.y + row, spots[spot].colour);
            else
                canvas_put(canvas, area.x + x, area.y + row, (uint8_t)spots[spot].glyph, style);
        }
}

static void mark(Canvas *canvas, Rect area, Place place, uint32_t glyph, Colour paper)
{
    canvas_put(canvas, x_of(area, place.column), y_of(area, place.row), glyph,
               (Style){INK_BLACK, paper});
}

/* The frame is bright over the columns that the big picture shows. */
static void draw_frame(Canvas *canvas, Rect frame, Rect area, int first_column)
{
    Style dim = {INK_SLATE, INK_BLACK};
    int from = x_of(area, max_int(first_column, LEFT_COLUMN));
    int to = x_of(area, min_int(first_column + VIEW_COLUMNS - 1, RIGHT_COLUMN));
    canvas_fill(canvas, frame, U'│', dim);
    for (int y = frame.y; y < frame.y + frame.height; y += frame.height - 1) {
        canvas_fill(canvas, (Rect){frame.x, y, frame.width, 1}, U'─', dim);
        canvas_fill(canvas, (Rect){from, y, to - from + 1, 1}, U'━', (Style){INK_TAN, INK_BLACK});
        canvas_put(canvas, frame.x, y, y == frame.y ? U'┌' : U'└', dim);
        canvas_put(canvas, frame.x + frame.width - 1, y, y == frame.y ? U'┐' : U'┘', dim);
    }
    canvas_mark(canvas, x_of(area, SHAFT), frame.y, 'E', INK_LIME);
}

void draw_small_map(Canvas *canvas, Rect frame, const Pete *game, const View *view)
{
    Ghosts ghosts = ghosts_in_view(view);
    Rect area = {frame.x + 1, frame.y + 1, frame.width - 2, MAP_ROWS / 2};
    draw_frame(canvas, frame, area, view->camera.position / STEPS_A_MOVE);
    canvas_fill(canvas, area, ' ', (Style){INK_SILVER, INK_EARTH});
    draw_ground(canvas, area, &game->mine);
    for (int i = 0; i < ghosts.count; i++)
        mark(canvas, area, ghosts.all[i].game->mine.pete.cell,
             ghosts.all[i].badge ? (uint8_t)ghosts.all[i].badge : 'g', INK_GHOST);
    for (int slot = 0; slot < MAX_CREATURES; slot++)
        if (game->mine.creatures[slot].moving)
            mark(canvas, area, game->mine.creatures[slot].cell, '&', INK_CREATURE);
    mark(canvas, area, game->mine.pete.cell, canvas->display.utf8 ? U'☻' : 'P', INK_PETE);
}
