/* The picture in Pete's menu, and the words that the shared screens use for this game. */
#include "base/numbers.h"
#include "base/wording.h"
#include "games/pete/draw/bitmap/bitmap.h"
#include "games/pete/draw/forecast.h"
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

/* Creates a game in which Pete has dug a little, for the poster. The caller frees it. */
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

/* Scrolls the poster just enough to keep Pete away from its edges and from under the logo. The
 * poster starts with the shaft in the middle, and the sky just below the logo. */
static MineViewport follow_pete(const Pete *game, Poster *poster, Canvas *canvas, Rect area)
{
    int rows = area.height - poster->logo_rows;
    MineViewport viewport = {canvas, SCALE_NARROW, area, .light = light_in(&game->mine)};
    bool fits_half_blocks =
        area.width >= SCALE_HALF_BLOCKS * VIEW_COLUMNS && rows >= 14 && canvas->display.utf8;
    if (fits_half_blocks && !sprites_under(canvas))
        viewport.scale = SCALE_HALF_BLOCKS;
    else if (sprites_under(canvas) || area.width >= SCALE_WIDE * VIEW_COLUMNS)
        viewport.scale = SCALE_WIDE;
    int scale = (int)viewport.scale, cell_height = viewport_cell_height(&viewport);
    int width = min_int(area.width, scale * MINE_COLUMNS), start = (SHAFT + 1) * scale - width / 2;

    int x = figure_character(&game->mine.pete, viewport.scale), side_margin = width / 5;
    int left = clamp_int(start + poster->x, x - width + side_margin, x - side_margin);
    left = clamp_int(left, 0, scale * MINE_COLUMNS - width);
    poster->x = left - start;

    int y = game->mine.pete.cell.row * cell_height, margin = rows / 4;
    poster->y = clamp_int(poster->y, y + cell_height + margin - rows, y - margin);
    poster->y = max_int(min_int(poster->y, MINE_ROWS * cell_height - rows), 0);

    viewport.window.x += (area.width - width) / 2;
    viewport.window.width = width;
    viewport.x = viewport.window.x - left;
    viewport.y = area.y + poster->logo_rows - poster->y;
    return viewport;
}

static void draw_poster(const Game *owner, Poster *poster, Canvas *canvas, Rect area)
{
    Pete *scenery = poster->state ? NULL : create_scenery(owner);
    const Pete *game = poster->state ? poster->state : scenery;
    MineViewport viewport = follow_pete(game, poster, canvas, area);
    Rect window = viewport.window;
    if (sprites_under(canvas))
        place_mine(&viewport, LETTER_WIDTH * viewport.x, LETTER_HEIGHT * viewport.y, game,
                   &(View){0});
    else
        draw_mine(&viewport, game, &(View){.options.is_scenery = true});
    canvas->scrolling =
        rect_overlap(window, (Rect){0, area.y + poster->logo_rows, canvas->width, area.height});
    canvas->scrolled_to = poster->x;
    canvas->scrolled_down = poster->y;
    free(scenery);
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
    return "The charge down the shaft will blow up and start a flood. Dig sideways!";
}

static const MenuSetting menu_settings[] = {
    {PETE_LEVEL, "Level", .help = "The level that you start on. Level 1 is the easiest."},
    {0},
};

static Phrase describe_progress(uint64_t cleared)
{
    return phrase_of("%s cleared", counted(cleared, "mine").text);
}

const GameInfo pete_info = {
    .title = "Prospector Pete",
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
    .insights = MAX_CREATURES,

    .bot_levels = LEVELS,
    .first_champion = "DOUGGY",
    .first_scores = {10000, 8000, 6000, 4000, 2000},
    .verdict = verdict,
    .score_name = "points",
    .score_unit = "point",
    .describe_progress = describe_progress,
    .cleared_name = "mines cleared",
    .finds_name = "goodies",
    .tunes = pete_tunes,
    .uses_extra_tune = pete_uses_extra_tune,
    .menu_settings = menu_settings,
    .logo_shades = {INK_LEMON, INK_GOLD, INK_AMBER, INK_ORANGE},
    .draw_poster = draw_poster,
    .draw_guide = draw_guide,
    .guide_pages = 2,
};
