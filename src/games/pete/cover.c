/* Pete on the title and help screens. */
#include "base/numbers.h"
#include "games/pete/picture.h"

static const char *verdict(uint64_t score)
{
    return score < 2000    ? "THAT WAS PATHETIC"
           : score < 6000  ? "NOT QUITE GOT THE HANG HAVE WE"
           : score < 9000  ? "NOT BAD"
           : score < 10000 ? "MY MAIN MAN"
                           : "MEGA SCORE";
}

static void draw_poster(Canvas *canvas, Rect area)
{
    static const Colour shades[] = {INK_LEMON, INK_GOLD, INK_AMBER, INK_ORANGE};
    Scale scale = area.width >= SCALE_WIDE * VIEW_COLUMNS ? SCALE_WIDE : SCALE_NARROW;
    Stage stage = {canvas, scale, area,
                   area.x + area.width / 2 - SHAFT * (int)scale - (int)scale / 2, area.y};
    draw_surface(&stage, 0);
    Rect soil = {area.x, area.y + SURFACE_ROWS, area.width, 1};
    canvas_fill(canvas, soil, canvas->look.colours ? ' ' : U'░', (Style){INK_GRIT, INK_EARTH});
    canvas_text(canvas, stage.x + SHAFT * (int)scale, soil.y, (Style){INK_BLACK, INK_PETE},
                scale == SCALE_NARROW ? "P"
                : canvas->look.utf8   ? "☻╱"
                                      : "P/");
    draw_logo(canvas, area, soil.y + 1, pete_cover.title, shades);
}

static void draw_exhibit(Canvas *canvas, Scale scale, int x, int y, int kind)
{
    Style label = {INK_WHITE, INK_EARTH};
    draw_goodie(canvas, scale, x, y, kind);
    x += 2 * (int)scale + 1;
    if (kind == FACE || kind == X2 || kind == QUESTION)
        canvas_text(canvas, x, y, label, kind == FACE ? "KILLS" : kind == X2 ? "2x" : "0-190");
    else
        canvas_printf(canvas, x, y, label, "%d", goodie_points[kind]);
}

static void draw_guide(Canvas *canvas, Rect area, int page)
{
    (void)page;
    /* A row for each size of goodie, and two for the large ones with the face. */
    static const struct {
        int first, last, y;
    } shelves[] = {{NUGGET, PEBBLE, 0},
                   {OIL, X2, 2},
                   {GOLD_SEAM, GAS, 4},
                   {VEIN, MONEY_BAG, 7},
                   {QUESTION, FACE, 10}};
    static const char *const names[FACE + 1] = {
        [PALE_CRYSTALS] = "pale crystals", [FACE] = "the face", [X2] = "doubles"};
    bool wide = area.width >= 72;
    Scale scale = wide ? SCALE_WIDE : SCALE_NARROW;
    canvas_fill(canvas, area, ' ', (Style){INK_GRIT, INK_EARTH});
    for (int shelf = 0; shelf < COUNT_OF(shelves); shelf++)
        for (int kind = shelves[shelf].first; kind <= shelves[shelf].last; kind++) {
            int x = area.x + 1 + (kind - shelves[shelf].first) * (area.width / 4);
            int y = area.y + shelves[shelf].y;
            bool two_rows = kind >= GOLD_SEAM;
            draw_exhibit(canvas, scale, x, y, kind);
            if (wide)
                canvas_text(canvas, x + (two_rows ? 5 : 8), y + two_rows,
                            (Style){INK_SAND, INK_EARTH},
                            names[kind] ? names[kind] : goodie_names[kind]);
        }
}

const Cover pete_cover = {
    .title = "PROSPECTOR PETE",
    .motto = "Dig out every goodie, and beat the flood back up the shaft.",
    .aim = {"Dig out every goodie, then climb", "back up the shaft. Water and",
            "creatures follow your tunnels."},
    .greeting = "WELCOME TO THE MINE ... AN INDEPENDENT REMAKE OF PROSPECTOR PETE, WRITTEN BY DOUG "
                "TURNER FOR THE COMMODORE 16 AND PUBLISHED BY MASTERTRONIC IN 1986 ... DIG DEEP "
                "FIRST: THE WATER FILLS THE LOWEST TUNNELS BEFORE IT CLIMBS",
    .fire = "dynamite",
    .own_keys = "plas",

    .bot_levels = LEVELS,
    .first_champion = "DOUGGY",
    .first_scores = {10000, 8000, 6000, 4000, 2000},
    .verdict = verdict,
    .draw_poster = draw_poster,
    .draw_guide = draw_guide,
};
