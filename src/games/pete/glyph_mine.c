/* The ground and the figures at one and two characters a cell. */
#include "games/pete/picture.h"

static const Style earth = {INK_GRIT, INK_EARTH};
static const Style tunnel = {INK_WATER, INK_BLACK}; /* inked like the water that will come */

static bool has_blocks(const Stage *stage)
{
    return stage->canvas->look.utf8 && stage->canvas->look.colours > 0;
}

static void put_cell(const Stage *stage, Place place, const char *glyphs, Style style)
{
    for (int i = 0; i < (int)stage->scale; i++)
        canvas_put(stage->canvas, stage->x + place.column * (int)stage->scale + i,
                   stage->y + place.row, utf8_next(&glyphs), style);
}

static void draw_earth(const Stage *stage, Place place)
{
    static const char *const grit[] = {"· ", " ·", "• ", " ,", "° "};
    const Look *look = &stage->canvas->look;
    uint32_t noise = noise_at(place.column, place.row);
    if (look->colours == 0)
        put_cell(stage, place, look->utf8 ? "░░" : "::", earth);
    else
        put_cell(stage, place,
                 noise % 13 == 0 && look_has_texture(look) ? grit[noise / 13 % (look->utf8 ? 5 : 2)]
                                                           : "  ",
                 earth);
}

static void draw_crumbling(const Stage *stage, Place place, Progress dug)
{
    static const char *const crumbs[WAYS][LAST_STEP + 1] = {
        [WAY_UP] = {"██", "▓▓", "▀▀", "░░"},
        [WAY_DOWN] = {"██", "▆▆", "▄▄", "▂▂"},
        [WAY_LEFT] = {"██", "█▒", "▓ ", "░ "},
        [WAY_RIGHT] = {"██", "▒█", " ▓", " ░"},
    };
    static const char *const plain[] = {"::", "%%", "::", ".."};
    if (dug.stages == 0)
        draw_earth(stage, place);
    else
        put_cell(stage, place,
                 has_blocks(stage) && stage->scale == SCALE_WIDE ? crumbs[dug.way][dug.stages]
                                                                 : plain[dug.stages],
                 (Style){INK_EARTH, INK_BLACK});
}

static void draw_water(const Stage *stage, Place place, Progress filled)
{
    static const char *const rising[] = {"▂▂", "▄▄", "▆▆"};
    static const char *const falling[] = {"░░", "▀▀", "▓▓"};
    static const char *const plain[] = {"__", "--", "~-"};
    if (filled.stages >= WATER_STAGES) {
        /* Ripples say "deadly" even where blue cannot be told from black. */
        put_cell(stage, place, has_blocks(stage) ? "~ " : "≈≈", (Style){INK_RIPPLE, INK_WATER});
        return;
    }
    const char *const *stages = !has_blocks(stage)       ? plain
                                : filled.way == WAY_DOWN ? falling
                                                         : rising;
    put_cell(stage, place, stages[filled.stages - 1],
             has_blocks(stage) ? tunnel : (Style){INK_RIPPLE, INK_BLACK});
}

static void draw_stick(const Stage *stage, Place place, unsigned flicker)
{
    bool bright = flicker % 2;
    bool wide = stage->scale == SCALE_WIDE;
    put_cell(stage, place, wide && stage->canvas->look.utf8 ? "▬ " : "! ",
             (Style){INK_RED, INK_BLACK});
    if (wide)
        canvas_mark(stage->canvas, stage->x + 2 * place.column + 1, stage->y + place.row,
                    bright ? '*' : '+', bright ? INK_LEMON : INK_ORANGE);
    else if (bright)
        put_cell(stage, place, "!", (Style){INK_LEMON, INK_BLACK});
}

static void draw_explosion(const Stage *stage, Place place, unsigned flicker)
{
    static const char *const sparks[] = {"*#", "X*", "#X"};
    static const Style styles[] = {
        {INK_WHITE, INK_ORANGE}, {INK_RED, INK_LEMON}, {INK_LEMON, INK_RED}};
    unsigned phase = (flicker + (unsigned)place.column) % 3;
    put_cell(stage, place, sparks[phase], styles[phase]);
}

static void draw_wall(const Stage *stage, const Mine *mine, Place place)
{
    bool broken = mine->flood.begun && same_place(place, (Place){SHAFT, BOTTOM_ROW + 1});
    if (broken)
        put_cell(stage, place, has_blocks(stage) ? "▚▞" : "\\/", (Style){INK_WATER, INK_WALL});
    else if (stage->canvas->look.colours < 16)
        put_cell(stage, place, place.row > BOTTOM_ROW ? "──" : "||", (Style){INK_STONE, INK_BLACK});
    else
        put_cell(stage, place, "  ", (Style){INK_SILVER, INK_WALL});
}

void draw_glyph_ground(const Stage *stage, const Pete *game, Place place)
{
    const Mine *mine = &game->mine;
    Progress dug;
    switch (ground_at(mine, place)) {
    case GROUND_WALL:
        draw_wall(stage, mine, place);
        break;
    case GROUND_EARTH:
    case GROUND_GOODIE:
        if (is_being_dug(mine, place, &dug))
            draw_crumbling(stage, place, dug);
        else
            draw_earth(stage, place);
        break;
    case GROUND_LADDER:
        put_cell(stage, place, stage->scale == SCALE_WIDE && stage->canvas->look.utf8 ? "╠╣" : "HH",
                 (Style){INK_LEMON, INK_BLACK});
        break;
    case GROUND_DEBRIS:
        put_cell(stage, place, has_blocks(stage) ? "▖▞" : "%,", (Style){INK_STONE, INK_BLACK});
        break;
    case GROUND_TUNNEL:
        put_cell(stage, place, "  ", tunnel);
        break;
    case GROUND_STICK:
        draw_stick(stage, place, flicker_of(stage, mine));
        break;
    case GROUND_EXPLOSION:
        draw_explosion(stage, place, flicker_of(stage, mine));
        break;
    default:
        draw_water(stage, place, water_progress(game, place));
    }
}

/* Draws a solid figure, which between two rows is a half block in each. */
static void draw_figure(const Stage *stage, const Figure *figure, const char *glyphs, Style style)
{
    int scale = (int)stage->scale;
    int x = stage->x + (figure_x(figure) + (scale == SCALE_NARROW ? 2 : 0)) * scale / STEPS_A_MOVE;
    int half_row = figure_y(figure) / 2;
    for (int i = 0; i < scale; i++) {
        if (half_row % 2 == 1 && has_blocks(stage) && scale == SCALE_WIDE) {
            canvas_pixel(stage->canvas, x + i, 2 * stage->y + half_row, style.paper);
            canvas_pixel(stage->canvas, x + i, 2 * stage->y + half_row + 1, style.paper);
        } else {
            canvas_put(stage->canvas, x + i, stage->y + (half_row + 1) / 2, utf8_next(&glyphs),
                       style);
        }
    }
}

static const char *pete_glyphs(const Stage *stage, const Figure *pete)
{
    bool utf8 = stage->canvas->look.utf8;
    bool swung = pete->moving && pete->step >= 2;
    if (stage->scale == SCALE_NARROW)
        return utf8 ? "☻" : "P";
    if (pete->way == WAY_LEFT)
        return utf8 ? (swung ? "─☻" : "╲☻") : (swung ? "-P" : "\\P");
    return utf8 ? (swung ? "☻─" : "☻╱") : (swung ? "P-" : "P/");
}

static void draw_sinking_pete(const Stage *stage, const Pete *game)
{
    static const char *const blocks[] = {"xx", "▇▇", "▆▆", "▄▄", "▃▃", "▁▁"};
    static const char *const plain[] = {"XX", "XX", "xx", "xx", "..", "__"};
    enum { PARTS = 6 };
    int sunk = parts_sunk(game, PARTS);
    if (sunk == PARTS)
        return;
    const Figure *pete = &game->mine.pete;
    Figure at_rest = {.cell = is_leaving(pete) ? cell_left_behind(pete) : pete->cell};
    Colour ground = is_water(ground_at(&game->mine, at_rest.cell)) ? INK_WATER : INK_BLACK;
    draw_figure(stage, &at_rest, (stage->canvas->look.utf8 ? blocks : plain)[sunk],
                sunk == 0 ? (Style){INK_BLACK, INK_PETE} : (Style){INK_PETE, ground});
}

void draw_glyph_pete(const Stage *stage, const Figure *pete, bool is_ghost)
{
    if (is_ghost)
        draw_figure(stage, pete,
                    stage->scale == SCALE_NARROW ? "g"
                    : stage->canvas->look.utf8   ? "☺░"
                                                 : "g:",
                    (Style){INK_NAVY, INK_GHOST});
    else
        draw_figure(stage, pete, pete_glyphs(stage, pete), (Style){INK_BLACK, INK_PETE});
}

void draw_glyph_creature(const Stage *stage, const Figure *creature)
{
    draw_figure(stage, creature,
                stage->scale == SCALE_WIDE && stage->canvas->look.utf8 ? "òó" : "&&",
                (Style){INK_BLACK, INK_CREATURE});
}

void draw_glyph_figures(const Stage *stage, const Pete *game)
{
    const Mine *mine = &game->mine;
    for (int slot = 0; slot < MAX_CREATURES; slot++)
        if (mine->creatures[slot].moving)
            draw_glyph_creature(stage, &mine->creatures[slot]);
    if (game->phase == PHASE_DYING || game->phase == PHASE_OVER)
        draw_sinking_pete(stage, game);
    else
        draw_glyph_pete(stage, &mine->pete, false);
}
