/* Pete's title picture, and the words that the shared screens use for this game. */
#include "games/pete/draw/forecast.h"
#include "games/pete/draw/picture.h"
#include "games/pete/rules/rules.h"
#include <stdlib.h>

static const char *verdict(uint64_t score)
{
    return score < 2000    ? "THAT WAS PATHETIC"
           : score < 6000  ? "NOT QUITE GOT THE HANG HAVE WE"
           : score < 9000  ? "NOT BAD"
           : score < 10000 ? "MY MAIN MAN"
                           : "MEGA SCORE";
}

/* Creates a game in which Pete has dug a little, for the title picture. The caller frees it. */
static Pete *create_scenery(const Game *owner)
{
    static const struct {
        Held held;
        int frames;
    } walk[] = {{HELD_DOWN, 16}, {HELD_LEFT, 72}, {HELD_DOWN, 24}, {HELD_RIGHT, 132}};
    Settings settings;
    settings_init(&settings, owner);
    settings_put(&settings, SETTING_SEED, 5);
    settings_put(&settings, PETE_LEVEL, 9);
    settings_put(&settings, PETE_BIG_FUSE, 0);
    Pete *game = pete_create(&settings);
    for (int i = 0; i < COUNT_OF(walk); i++)
        for (int frame = 0; frame < walk[i].frames; frame++)
            pete_frame(game, walk[i].held);
    return game;
}

/* Draws as much of a mine as there is room for, above the game's name. */
static void draw_poster(const Game *owner, Canvas *canvas, Rect area)
{
    static const Colour shades[] = {INK_LEMON, INK_GOLD, INK_AMBER, INK_ORANGE};
    int rows = area.height - logo_height(canvas, area);
    Scale scale =
        area.width >= SCALE_HALF_BLOCKS * VIEW_COLUMNS && rows >= 14 && canvas->display.utf8
            ? SCALE_HALF_BLOCKS
        : area.width >= SCALE_WIDE * VIEW_COLUMNS ? SCALE_WIDE
                                                  : SCALE_NARROW;
    int width = min_int(area.width, (int)scale * (MINE_COLUMNS - 2));
    MineViewport viewport = {canvas,
                             scale,
                             {area.x + (area.width - width) / 2, area.y, width, rows},
                             area.x + area.width / 2 - (SHAFT + 1) * (int)scale,
                             area.y,
                             LIGHT_DAY};
    Pete *game = create_scenery(owner);
    if (rows / viewport_cell_height(&viewport) <= game->mine.pete.cell.row)
        game->mine.pete = (Figure){.cell = {SHAFT, LADDER_ROW}};
    draw_mine(&viewport, game, &(View){0});
    free(game);
    draw_logo(canvas, area, area.y + rows, pete_info.title, shades);
}

static bool can_fire(const void *state, int seat)
{
    (void)seat;
    return ((const Pete *)state)->mine.sticks_held > 0;
}

static const char *ready_warning(const void *state)
{
    if (!big_charge(&((const Pete *)state)->mine))
        return NULL;
    return "A charge at the bottom of the shaft will blow up and start a flood. Dig sideways!";
}

const GameInfo pete_info = {
    .title = "PROSPECTOR PETE",
    .motto = "Dig out every goodie, and beat the flood back up the shaft.",
    .aim = {"Dig out every goodie, then climb", "back up the shaft. Water and",
            "creatures follow your tunnels."},
    .greeting = "WELCOME TO THE MINE ... AN INDEPENDENT REMAKE OF PROSPECTOR PETE, WRITTEN BY DOUG "
                "TURNER FOR THE COMMODORE 16 AND PUBLISHED BY MASTERTRONIC IN 1986 ... DIG DEEP "
                "FIRST: THE WATER FILLS THE LOWEST TUNNELS BEFORE IT CLIMBS",
    .fire = "dynamite",
    .can_fire = can_fire,
    .ready_warning = ready_warning,
    .own_keys = "plas",
    .has_map = true,
    .insight = "a creature's ways",
    .insights = MAX_CREATURES,

    .bot_levels = LEVELS,
    .first_champion = "DOUGGY",
    .first_scores = {10000, 8000, 6000, 4000, 2000},
    .verdict = verdict,
    .score_name = "points",
    .cleared_name = "mines cleared",
    .finds_name = "goodies",
    .tune = pete_tune,
    .draw_poster = draw_poster,
    .draw_guide = draw_guide,
    .guide_pages = 2,
};
