/* Draws the status line under the mine, and the line of keys at the bottom of the window. */
#include "base/numbers.h"
#include "games/pete/draw/layout.h"
#include "games/pete/draw/picture_memory.h"

#include <inttypes.h>
#include <stdlib.h>

enum { FLOOD_WIDTH = 20, RACE_WIDTH = 28 };

Duration time_of(uint64_t frames, bool tenths)
{
    return duration_of((Nanos)frames * SECOND / FRAMES_A_SECOND, tenths);
}

static Phrase describe_flood(const Mine *mine, Forecast forecast)
{
    if (frames_until_flood(mine) > 0)
        return phrase_of("Flood starts in %d s", seconds_in(frames_until_flood(mine)));
    if (!mine->flood.begun)
        return phrase_of("No flood");
    if (is_water(mine->ground[TOP_ROW][SHAFT]))
        return phrase_of("The exit is flooded");
    if (forecast.exit_floods_in == NOT_SOON)
        return phrase_of("The flood is rising");
    return phrase_of("Exit floods in %d s", forecast.exit_floods_in);
}

static void draw_flood(Canvas *canvas, Rect *row, const Pete *game, const View *view)
{
    PictureMemory memory = picture_memory_of(view);
    draw_at_end(canvas, row, FLOOD_WIDTH, memory.warning ? INK_ORANGE : COLOUR(159, BASIC_WHITE),
                describe_flood(&game->mine, memory.forecast).text);
}

static void draw_counters(Canvas *canvas, Rect row, const Pete *game, const View *view)
{
    const Mine *mine = &game->mine;
    int found = game->goodie_count - mine->goodies_left;
    if (!view->progress.single_stage)
        draw_lives(canvas, &row, game->phase == PHASE_OVER ? 0 : game->men + 1);
    if (mine->sticks_held > 0)
        draw_counter(canvas, &row, "Dynamite", phrase_of("%d", mine->sticks_held).text);
    draw_counter(canvas, &row, "Found", phrase_of("%d/%d", found, game->goodie_count).text);
    draw_counter(canvas, &row, "Score",
                 phrase_of("%" PRIu64 "%s", game->score, mine->doubled ? " x2" : "").text);
    if (!view->progress.single_stage)
        draw_counter(canvas, &row, "Level", phrase_of("%d", game->level).text);
    Duration time = time_of(mine->clock, false);
    if (view->progress.single_stage)
        draw_counter(canvas, &row, "Time", time.text);
    else if (canvas->width >= ROOMY_STATUS && utf8_length(time.text) <= row.width)
        canvas_text(canvas, row.x, row.y, STYLE_VALUE, time.text);
}

/* Returns "" if the player is not racing. */
static Phrase describe_race(const ViewRivals *rivals)
{
    const GhostRace *race = &rivals->ghost_race;
    if (rivals->live_race.standing)
        return phrase_of("%s", rivals->live_race.standing);
    if (!race->ghost)
        return (Phrase){""};
    int tenths = abs(race->frames_behind) * 10 / FRAMES_A_SECOND;
    return phrase_of("%d.%d s %s %s", tenths / 10, tenths % 10,
                     race->frames_behind > 0 ? "behind" : "ahead of", race->name);
}

static Colour race_ink(const ViewRivals *rivals)
{
    if (rivals->live_race.standing)
        return INK_WHITE;
    return rivals->ghost_race.frames_behind > 0 ? INK_ORANGE : COLOUR(118, BASIC_GREEN);
}

/* A race keeps the same room in every frame, so that the keys beside it stay as they are. */
static void draw_time_to_beat(Canvas *canvas, Rect *row, const ViewRivals *rivals)
{
    Phrase race = describe_race(rivals);
    if (*race.text)
        draw_at_end(canvas, row, RACE_WIDTH, race_ink(rivals), race.text);
    else if (rivals->best_frames)
        draw_at_end(canvas, row, 0, INK_LABEL,
                    phrase_of(" Best %s", time_of(rivals->best_frames, true).text).text);
}

void draw_status(Canvas *canvas, const PictureLayout *layout, const Pete *game, const View *view)
{
    Rect window = layout->window;
    bool roomy = canvas->width >= ROOMY_STATUS;
    int left = roomy ? max_int(window.x, 1) : 0;
    int width = min_int(max_int(window.width, ROOMY_STATUS), canvas->width - left - roomy);
    Rect status = {left, layout->status.y, width, 1};
    Rect keys = {left, layout->keys.y, canvas->width - left - roomy, 1};
    fill_panel(canvas, layout->status);
    fill_panel(canvas, layout->keys);

    draw_flood(canvas, roomy ? &status : &keys, game, view);
    draw_counters(canvas, status, game, view);
    if (roomy)
        draw_time_to_beat(canvas, &keys, &view->rivals);
    else
        draw_at_end(canvas, &(Rect){window.x, window.y + 1, window.width, 1}, 0,
                    race_ink(&view->rivals), describe_race(&view->rivals).text);
    draw_key_line(canvas, keys, (Rect){window.x, window.y, window.width, 1}, view);
}
