/* Draws the ground and the figures in half blocks, with four by four pixels to a cell. */
#include "base/numbers.h"
#include "games/pete/draw/picture.h"

enum { SIDE = 4 };

static int left_of(const MineViewport *viewport, Place place)
{
    return viewport->x + SIDE * place.column;
}

static int top_of(const MineViewport *viewport, Place place)
{
    return 2 * viewport->y + SIDE * place.row;
}

/* Fills a cell with a colour or, on a terminal that has no colours, with the glyph. */
static void fill_cell(const MineViewport *viewport, Place place, Colour paper, uint32_t glyph)
{
    canvas_fill(viewport->canvas,
                (Rect){left_of(viewport, place), top_of(viewport, place) / 2, SIDE, SIDE / 2},
                viewport->canvas->display.colours ? ' ' : glyph, (Style){INK_SILVER, paper});
}

/* Paints the quarters of a cell that something going one way has reached. */
static void paint_progress(const MineViewport *viewport, Place place, CellProgress progress,
                           Colour colour)
{
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            int depth[WAYS] = {SIDE - 1 - y, y, SIDE - 1 - x, x};
            if (depth[progress.way] < progress.stages)
                canvas_pixel(viewport->canvas, left_of(viewport, place) + x,
                             top_of(viewport, place) + y, colour);
        }
}

static void draw_speck(const MineViewport *viewport, Place place, uint32_t noise, Colour colour)
{
    int x = left_of(viewport, place) + (int)(noise >> 8 & 3);
    if (viewport->canvas->display.colours && display_has_texture(&viewport->canvas->display))
        canvas_pixel(viewport->canvas, x, top_of(viewport, place) + (int)(noise >> 10 & 3), colour);
}

static void draw_cell_art(const MineViewport *viewport, Place place, const char *pixels)
{
    fill_cell(viewport, place, INK_BLACK, ' ');
    draw_pixels(viewport->canvas, left_of(viewport, place), top_of(viewport, place), pixels, false);
}

/* Draws the layers of earth. A tunnel gets a lit floor and a dark roof. */
static void shade_earth(const MineViewport *viewport, const Mine *mine, Place place)
{
    bool is_floor = is_open(ground_at(mine, beside(place, WAY_UP)));
    bool is_roof = is_open(ground_at(mine, beside(place, WAY_DOWN)));
    uint32_t noise = noise_at(place.column, place.row);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = SIDE * place.column + i % SIDE, y = SIDE * place.row + i / SIDE;
        Shade shade = noise % 6 == 0 && (int)(noise >> 8 & 15) == i
                          ? (noise % 18 ? SHADE_LIT : SHADE_DARK)
                          : SHADE_PLAIN;
        if (is_floor && i < SIDE)
            shade = SHADE_LIT;
        else if (is_roof && i / SIDE == SIDE - 1 && noise_at(x / 2, place.row) % 4)
            shade = SHADE_DARK;
        canvas_pixel(viewport->canvas, viewport->x + x, 2 * viewport->y + y,
                     earth_at(viewport, 2 * x, 2 * y + 1, shade));
    }
}

static void draw_earth(const MineViewport *viewport, const Mine *mine, Place place)
{
    CellProgress dug;
    if (viewport->canvas->display.colours == 256 && display_has_texture(&viewport->canvas->display))
        shade_earth(viewport, mine, place);
    else
        fill_cell(viewport, place, earth_at(viewport, 0, 0, SHADE_PLAIN),
                  ground_at(mine, place) == GROUND_GOODIE ? ' ' : U'░');
    if (is_being_dug(mine, place, &dug))
        paint_progress(viewport, place, dug, INK_BLACK);
}

static void draw_water(const MineViewport *viewport, const Pete *game, Place place)
{
    CellProgress filled = water_progress(game, place);
    if (filled.stages < WATER_STAGES) {
        fill_cell(viewport, place, INK_BLACK, ' ');
        paint_progress(viewport, place, filled, INK_RIPPLE);
        filled.stages--;
        paint_progress(viewport, place, filled, INK_WATER);
        return;
    }
    uint32_t noise = noise_at(place.column, place.row);
    fill_cell(viewport, place, INK_WATER, U'≈');
    canvas_mark(viewport->canvas, left_of(viewport, place) + (int)(noise % SIDE),
                top_of(viewport, place) / 2 + (int)(noise / SIDE % 2), '~', INK_RIPPLE);
}

static void draw_wall(const MineViewport *viewport, const Mine *mine, Place place)
{
    if (is_floor_cracked(mine) && same_place(place, (Place){SHAFT, BOTTOM_ROW + 1})) {
        fill_cell(viewport, place, mine->flood.begun ? INK_WATER : INK_ORANGE, U'≈');
        draw_pixels(viewport->canvas, left_of(viewport, place), top_of(viewport, place),
                    "e   /d  e/d  d/dd d", false);
        return;
    }
    fill_cell(viewport, place, INK_WALL, U'▒');
    if (place.column % 2 == 0 || place.row <= BOTTOM_ROW)
        draw_speck(viewport, place, noise_at(place.column, place.row) & ~0x800U, INK_SLATE);
}

void draw_half_block_ground(const MineViewport *viewport, const Pete *game, Place place)
{
    static const char *const sticks[] = {"  W / Rr / Rr / Rr ", " A L/ Rr / Rr / Rr "};
    static const char *const blasts[] = {"R AR/OLWA/AWLO/RA R", " OR /AWWO/RLWA/ AO ",
                                         "O RL/RLA /ALWO/L OR"};
    const Mine *mine = &game->mine;
    switch (ground_at(mine, place)) {
    case GROUND_WALL:
        draw_wall(viewport, mine, place);
        break;
    case GROUND_EARTH:
    case GROUND_GOODIE:
        draw_earth(viewport, mine, place);
        break;
    case GROUND_LADDER:
        draw_cell_art(viewport, place, "LLLL/G  G/LLLL/G  G");
        break;
    case GROUND_DEBRIS:
        draw_cell_art(viewport, place, "    / e  /de d/edde");
        break;
    case GROUND_TUNNEL:
        fill_cell(viewport, place, INK_BLACK, ' ');
        break;
    case GROUND_STICK:
        draw_cell_art(viewport, place, sticks[flicker_of(viewport, mine) % 2]);
        break;
    case GROUND_EXPLOSION:
        draw_cell_art(viewport, place,
                      blasts[(flicker_of(viewport, mine) + (unsigned)place.column) % 3]);
        break;
    default:
        draw_water(viewport, game, place);
    }
}

static void draw_figure(const MineViewport *viewport, const Figure *figure, const char *pixels,
                        int sunk)
{
    char shown[SIDE * (SIDE + 1)];
    copy_string(shown, (size_t)(SIDE - sunk) * (SIDE + 1), pixels);
    draw_pixels(viewport->canvas, viewport->x + figure_x(figure),
                2 * viewport->y + figure_y(figure) + sunk, shown, figure->way == WAY_LEFT);
}

void draw_half_block_figures(const MineViewport *viewport, const Pete *game)
{
    static const char *const creature[] = {"gMMM/MKMK/MMMM/M M ", "gMMM/MKMK/MMMM/ M M"};
    static const char *const walking[] = {"GGGL/KSSs/RRRt/NKNK", "GGGL/KSSK/RRts/KNKs"};
    static const char *const climbing[] = {"GGGG/SSSK/KRRS/KNKK", "GGGG/KSSS/SRRK/KKNK"};
    /* Most goodies are larger than Pete, so he has a bright outline, as in a bitmap. */
    static const char outline[] = " WWWW /W    W/W    W/W    W/W    W/ WWWW ";
    const Mine *mine = &game->mine;
    if (game->phase == PHASE_PLAY && viewport->canvas->display.colours > 0)
        draw_pixels(viewport->canvas, viewport->x + figure_x(&mine->pete) - 1,
                    2 * viewport->y + figure_y(&mine->pete) - 1, outline, false);
    for (int slot = 0; slot < MAX_CREATURES; slot++)
        if (mine->creatures[slot].moving)
            draw_figure(viewport, &mine->creatures[slot], creature[mine->creatures[slot].step / 2],
                        0);

    Figure shown = pete_as_shown(game);
    const Figure *pete = &shown;
    const char *pose = way_across(pete->way) ? walking[pete->step / 2]
                       : pete->moving        ? climbing[pete->step / 2]
                                             : "GGGG/KSSK/SRRS/KNNK";
    int sunk = parts_sunk(game, SIDE);
    if (sunk < SIDE)
        draw_figure(viewport, pete, pose, sunk);
}

void draw_half_block_ghost(const MineViewport *viewport, const Figure *pete)
{
    draw_figure(viewport, pete, " ss / e e/e e / e e", 0);
}
