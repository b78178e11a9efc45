/* Draws a stage's name, map, aim and medal times. */
#include "ui/screens/campaign/stage_panel.h"

#include "games/game_info.h"
#include "ui/screens/campaign/path_dots.h"
#include "ui/widgets/drawing.h"

static void draw_heading(const Run *preview, Canvas *canvas, Rect row)
{
    const char *kind = preview->meta.kind.lesson ? "Lesson" : "Puzzle";
    draw_line(canvas, row, STYLE_KEY, phrase_of("%s: %s", kind, preview->meta.stage.title).text);
}

/* The numbers do not follow the path, so they are shown only where they are of use. */
static void draw_command(const Run *preview, Canvas *canvas, Rect row)
{
    const MetaKind *kind = &preview->meta.kind;
    Phrase option = kind->lesson ? phrase_of("--lesson %d", kind->lesson)
                                 : phrase_of("--puzzle %d", kind->puzzle);
    draw_line(canvas, row, STYLE_DIM,
              phrase_of("Shortcut: prospector %s %s", preview->game->name, option.text).text);
}

static void draw_medal_times(const Run *preview, Canvas *canvas, Rect row)
{
    enum { WIDTH_WITH_TENTHS = 41 };
    if (preview->meta.kind.lesson) {
        draw_line(canvas, row, STYLE_DIM, "A lesson has no medals to win.");
        return;
    }
    int x = row.x;
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        Phrase time = frames_as_time(preview->game, medal_frames(medal, preview->meta.stage.par),
                                     row.width >= WIDTH_WITH_TENTHS);
        x = 2 + canvas_printf(canvas, x, row.y, (Style){medal_ink(medal), INK_BLACK}, "%s %s",
                              medal_title(medal), time.text);
    }
}

static void draw_best(const Run *preview, const StageProgress *progress, Canvas *canvas, Rect row)
{
    Phrase best = phrase_of("Your best time is %s",
                            frames_as_time(preview->game, progress->frames, true).text);
    if (progress->speed != FULL_SPEED)
        best = phrase_of("%s, at %d%% speed", best.text, progress->speed);
    draw_line(canvas, row, STYLE_BRIGHT, phrase_of("%s.", best.text).text);
}

void stage_panel_draw(const Run *preview, const StageProgress *progress, Canvas *canvas, Rect area)
{
    enum { ROWS_OF_WORDS = 7, RESULT_ROWS = 2 };
    const StageHooks *hooks = preview->game->stages;
    const char *aim = preview->meta.stage.aim;
    if (area.height < LEAST_STAGE_PANEL_ROWS)
        return;
    bool has_map = area.height >= hooks->map_height + ROWS_OF_WORDS;
    draw_heading(preview, canvas, row_of(area, 0));
    area = rows_after(area, 1);
    if (has_map) {
        hooks->draw_map(preview->state, canvas,
                        (Rect){area.x, area.y, area.width, hooks->map_height});
        area = rows_after(area, hooks->map_height);
    }
    int spare = area.height - wrapped_height(aim, area.width) - RESULT_ROWS;
    if (spare >= 0)
        area = rows_after(area, draw_wrapped(canvas, area, STYLE_TEXT, aim) + (spare > 0));
    draw_medal_times(preview, canvas, row_of(area, 0));
    area = rows_after(area, 1);
    if (progress->frames) {
        draw_best(preview, progress, canvas, area);
        area = rows_after(area, 1);
    }
    draw_command(preview, canvas, area);
}
