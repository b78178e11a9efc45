/* Draws the ground at one or two characters a cell. */
#include "games/pete/draw/picture.h"

/* A tunnel is blank, but has the water's ink, so that flooding it changes fewer colours. */
static const Style tunnel = {INK_RIPPLE, INK_BLACK};

static bool has_blocks(const MineViewport *viewport)
{
    return viewport->canvas->display.utf8 && viewport->canvas->display.colours > 0;
}

static void put_cell(const MineViewport *viewport, Place place, const char *glyphs, Style style)
{
    for (int i = 0; i < (int)viewport->scale; i++)
        canvas_put(viewport->canvas, viewport->x + place.column * (int)viewport->scale + i,
                   viewport->y + place.row, utf8_next(&glyphs), style);
}

/* The look of one character of earth, apart from any tunnel beside it. */
typedef struct {
    uint8_t top, bottom; /* the layers of earth in its upper and lower halves */
    uint8_t grit;        /* which speck of grit it has, from 1; or 0 for none */
} Soil;

static Soil soil_at(int half_cell, int row)
{
    int x = half_cell * CELL_PIXELS / 2, y = row * CELL_PIXELS;
    /* Borders between layers mostly follow whole rows, because a half block costs bytes each time
     * that it scrolls into view. */
    int depth = row == SURFACE_ROWS ? 0 : (row - SURFACE_ROWS) * CELL_PIXELS + CELL_PIXELS / 2;
    uint32_t noise = noise_at(x, y);
    return (Soil){(uint8_t)stratum_at(x, depth), (uint8_t)stratum_at(x, depth + 1),
                  (uint8_t)(noise % 41 ? 0 : 1 + noise / 41 % 4)};
}

/* Draws the layers of earth with a little grit. A tunnel gets a lit floor and a dark roof. */
static void draw_earth(const MineViewport *viewport, const Mine *mine, Place place)
{
    const DisplayMode *display = &viewport->canvas->display;
    bool fine = display->utf8 && display->colours == 256 && display_has_texture(display) &&
                ground_at(mine, place) == GROUND_EARTH;
    bool is_floor = fine && is_open(ground_at(mine, beside(place, WAY_UP)));
    bool is_roof = fine && is_open(ground_at(mine, beside(place, WAY_DOWN)));
    int scale = (int)viewport->scale;
    for (int x = place.column * scale; x < (place.column + 1) * scale; x++) {
        Soil soil = soil_at(scale == SCALE_WIDE ? x : 2 * x, place.row);
        Colour top = earth_colour(display, viewport->light, soil.top, SHADE_PLAIN);
        Colour bottom = earth_colour(display, viewport->light, soil.bottom, SHADE_PLAIN);
        Cell cell = {' ', {earth_colour(display, viewport->light, soil.top, SHADE_DARK), bottom}};
        if (!display->colours)
            cell.glyph = U'░';
        else if (is_floor)
            cell =
                (Cell){U'▇', {bottom, earth_colour(display, viewport->light, soil.top, SHADE_LIT)}};
        else if (fine && top != bottom)
            cell = (Cell){U'▄', {bottom, top}};
        else if (is_roof)
            cell.glyph = U'▁';
        else if (soil.grit && display_has_texture(display))
            cell.glyph = U" ·•,°"[display->utf8 ? soil.grit : 1];
        canvas_put(viewport->canvas, viewport->x + x, viewport->y + place.row, cell.glyph,
                   cell.style);
    }
}

static void draw_crumbling(const MineViewport *viewport, const Mine *mine, Place place,
                           CellProgress dug)
{
    static const char *const crumbs[WAYS][LAST_STEP + 1] = {
        [WAY_UP] = {"██", "▓▓", "▀▀", "░░"},
        [WAY_DOWN] = {"██", "▆▆", "▄▄", "▂▂"},
        [WAY_LEFT] = {"██", "█▒", "▓ ", "░ "},
        [WAY_RIGHT] = {"██", "▒█", " ▓", " ░"},
    };
    static const char *const plain[] = {"::", "%%", "::", ".."};
    if (dug.stages == 0)
        draw_earth(viewport, mine, place);
    else
        put_cell(viewport, place,
                 has_blocks(viewport) && viewport->scale == SCALE_WIDE ? crumbs[dug.way][dug.stages]
                                                                       : plain[dug.stages],
                 (Style){earth_at(viewport, place.column * CELL_PIXELS, place.row * CELL_PIXELS + 6,
                                  SHADE_PLAIN),
                         INK_BLACK});
}

static void draw_water(const MineViewport *viewport, const Pete *game, Place place)
{
    CellProgress filled = water_progress(game, place);
    Ground above = ground_at(&game->mine, beside(place, WAY_UP));
    static const char *const rising[] = {"▂▂", "▄▄", "▆▆"};
    static const char *const falling[] = {"░░", "▀▀", "▓▓"};
    static const char *const plain[] = {"__", "--", "~-"};
    if (filled.stages >= WATER_STAGES && has_blocks(viewport) && is_open(above) &&
        !is_water(above)) {
        put_cell(viewport, place, "▆▆", (Style){INK_WATER, INK_RIPPLE});
        return;
    }
    if (filled.stages >= WATER_STAGES) {
        /* Ripples mark the water as deadly even where blue cannot be told from black. */
        put_cell(viewport, place, has_blocks(viewport) ? "~ " : "≈≈",
                 (Style){INK_RIPPLE, INK_WATER});
        return;
    }
    const char *const *stages = !has_blocks(viewport)    ? plain
                                : filled.way == WAY_DOWN ? falling
                                                         : rising;
    put_cell(viewport, place, stages[filled.stages - 1], (Style){INK_RIPPLE, INK_BLACK});
}

static void draw_stick(const MineViewport *viewport, Place place, unsigned flicker)
{
    bool bright = flicker % 2;
    bool wide = viewport->scale == SCALE_WIDE;
    put_cell(viewport, place, wide && viewport->canvas->display.utf8 ? "▬ " : "! ",
             (Style){INK_RED, INK_BLACK});
    if (wide)
        canvas_mark(viewport->canvas, viewport->x + 2 * place.column + 1, viewport->y + place.row,
                    bright ? '*' : '+', bright ? INK_LEMON : INK_ORANGE);
    else if (bright)
        put_cell(viewport, place, "!", (Style){INK_LEMON, INK_BLACK});
}

static void draw_explosion(const MineViewport *viewport, Place place, unsigned flicker)
{
    static const char *const flames[2][2] = {{"*#", "#*"}, {"▟▛", "▜▙"}};
    unsigned phase = (flicker + (unsigned)place.column) % 2;
    put_cell(viewport, place, flames[has_blocks(viewport) && viewport->scale == SCALE_WIDE][phase],
             (Style){INK_LEMON, phase ? INK_ORANGE : INK_RED});
}

static void draw_wall(const MineViewport *viewport, const Mine *mine, Place place)
{
    bool broken = is_floor_cracked(mine) && same_place(place, (Place){SHAFT, BOTTOM_ROW + 1});
    if (broken)
        put_cell(viewport, place, has_blocks(viewport) ? "▚▞" : "\\/",
                 (Style){mine->flood.begun ? INK_WATER : INK_ORANGE, INK_WALL});
    else if (viewport->canvas->display.colours < 16)
        put_cell(viewport, place, place.row > BOTTOM_ROW ? "──" : "||",
                 (Style){INK_STONE, INK_BLACK});
    else
        put_cell(viewport, place, "  ", (Style){INK_SILVER, INK_WALL});
}

void draw_glyph_ground(const MineViewport *viewport, const Pete *game, Place place)
{
    const Mine *mine = &game->mine;
    CellProgress dug;
    switch (ground_at(mine, place)) {
    case GROUND_WALL:
        draw_wall(viewport, mine, place);
        break;
    case GROUND_EARTH:
    case GROUND_GOODIE:
        if (is_being_dug(mine, place, &dug))
            draw_crumbling(viewport, mine, place, dug);
        else
            draw_earth(viewport, mine, place);
        break;
    case GROUND_LADDER:
        put_cell(viewport, place,
                 viewport->scale == SCALE_WIDE && viewport->canvas->display.utf8 ? "╠╣" : "HH",
                 (Style){INK_LEMON, INK_BLACK});
        break;
    case GROUND_DEBRIS:
        put_cell(viewport, place, has_blocks(viewport) ? "▖▞" : "%,",
                 (Style){INK_STONE, INK_BLACK});
        break;
    case GROUND_TUNNEL:
        put_cell(viewport, place, "  ", tunnel);
        break;
    case GROUND_STICK:
        draw_stick(viewport, place, flicker_of(viewport, mine));
        break;
    case GROUND_EXPLOSION:
        draw_explosion(viewport, place, flicker_of(viewport, mine));
        break;
    default:
        draw_water(viewport, game, place);
    }
}
