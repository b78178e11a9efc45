/* Pete on the title screen. */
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
    .has_map = true,
    .insight = "a creature's ways",
    .insights = MAX_CREATURES,

    .bot_levels = LEVELS,
    .first_champion = "DOUGGY",
    .first_scores = {10000, 8000, 6000, 4000, 2000},
    .verdict = verdict,
    .draw_poster = draw_poster,
    .draw_guide = draw_guide,
    .guide_pages = 2,
};
