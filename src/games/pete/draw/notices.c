/* Draws messages over the mine. A death or a lost mine is announced only from the settled state, so
 * a late key never makes a message untrue. */
#include "base/numbers.h"
#include "games/pete/draw/deaths.h"
#include "games/pete/draw/layout.h"
#include "games/pete/draw/picture_memory.h"
#include "games/stages.h"

enum { REMARK_FRAMES = 150 };

typedef struct {
    Style style;
    Phrase words; /* "" if there is nothing to say */
} Banner;

static bool is_recent(const Pete *game, uint32_t clock)
{
    return clock && game->mine.clock - clock < REMARK_FRAMES;
}

static bool waits_above_charge(const Mine *mine)
{
    return big_charge(mine) && !mine->pete.moving &&
           same_place(beside(mine->pete.cell, WAY_DOWN), BIG_CHARGE_PLACE);
}

static Phrase flood_warning(const Pete *game, Forecast forecast)
{
    if (forecast.lost_in != forecast.exit_floods_in)
        return phrase_of("Water cuts you off in %d s. Go round it.", forecast.lost_in);
    return phrase_of("Exit floods in %d s. %s", forecast.lost_in,
                     game->mine.goodies_left ? "Dig deep to hold the water back." : "Get out now!");
}

/* Returns the most urgent message. */
static Banner choose_banner(const Pete *game, const View *view)
{
    PictureMemory memory = picture_memory_of(view);
    const char *forfeit = view->text.keys.forfeit, *tip = view->text.tip;
    if (view->options.insight)
        return (Banner){STYLE_TIP, describe_chase_arrows(game, view->options.insight - 1)};
    if (memory.forecast.lost_in <= 1 && is_mine_lost(game))
        return (Banner){STYLE_ALARM,
                        forfeit
                            ? phrase_of("The flood has cut you off. Press %s to give up.", forfeit)
                            : phrase_of("The flood has cut you off. This mine is lost.")};
    if (waits_above_charge(&game->mine))
        return (Banner){STYLE_ALARM, phrase_of("The charge below will kill you. Dig sideways!")};
    if (is_recent(game, memory.square_refused_at))
        return (Banner){STYLE_ADVICE, phrase_of("Pete cannot widen a tunnel. Dig another way.")};
    if (memory.warning)
        return (Banner){STYLE_ALARM, flood_warning(game, memory.forecast)};
    if (is_recent(game, memory.last_find_at) || (tip && !game->mine.goodies_left))
        return (Banner){STYLE_SUCCESS, phrase_of("All found! Climb the shaft to the exit.")};
    return (Banner){STYLE_TIP, phrase_of("%s", tip ? tip : "")};
}

/* The banner stands on the horizon or, if the sky is out of view, at the top of the window. */
static void draw_banner(const MineViewport *viewport, const PictureLayout *layout, const Pete *game,
                        const View *view)
{
    Banner banner = choose_banner(game, view);
    Rect area = viewport->window;
    if (layout->map_is_in_sky) {
        int taken = layout->map.x + layout->map.width + 1 - area.x;
        area.x += taken;
        area.width -= taken;
    }
    int horizon = viewport->y + SURFACE_ROWS * viewport_cell_height(viewport);
    int top = area.y + !view->text.keys.menu; /* the replay viewer's bar may cover the first row */
    area.y = max_int(horizon - message_height(banner.words.text, area.width), top);
    draw_message(viewport->canvas, area, banner.style, banner.words.text);
}

static Banner heading_for_ending(const Pete *game)
{
    if (game->phase == PHASE_OVER)
        return (Banner){STYLE_ALARM, phrase_of("Game over")};
    if (game->phase == PHASE_DYING)
        return (Banner){STYLE_ALARM, phrase_of("%s", death_words(game).cause)};
    if (game->mine.sticks_held + game->sticks_paid == 0)
        return (Banner){STYLE_SUCCESS, phrase_of("Mine cleared!")};
    return (Banner){STYLE_SUCCESS,
                    phrase_of("Mine cleared! Each stick left scores %d.", STICK_POINTS)};
}

/* The words go in the middle of the rows above Pete or below him, whichever are more. */
static void draw_ending(const MineViewport *viewport, const Pete *game, const View *view)
{
    Canvas *canvas = viewport->canvas;
    Banner heading = heading_for_ending(game);
    const char *advice = game->phase == PHASE_DYING ? death_words(game).advice : "";
    Rect area = viewport->window, pete = pete_area(viewport, game);
    int height =
        message_height(heading.words.text, area.width) + message_height(advice, area.width) + 1;
    int above = pete.y - area.y, below = area.height - above - pete.height;
    area.y += above > below ? max_int(above - height, 0) / 2
                            : above + pete.height + max_int(below - height, 0) / 2;
    area.y += draw_message(canvas, area, heading.style, heading.words.text);
    area.y += draw_message(canvas, area, STYLE_VALUE, advice);
    if (game->phase != PHASE_OVER && view->text.keys.hurry && game->pause >= HURRY_FROM)
        draw_message(canvas, area, STYLE_VALUE,
                     phrase_of("Press %s to continue.", view->text.keys.hurry).text);
}

void draw_notices(const MineViewport *viewport, const PictureLayout *layout, const Pete *settled,
                  const View *view)
{
    if (settled->phase == PHASE_PLAY)
        draw_banner(viewport, layout, settled, view);
    else if (!view->progress.has_ended) /* the end card says it instead */
        draw_ending(viewport, settled, view);
}
