/* Drawing the viewer's line. */
#include "ui/screens/viewer_bar.h"

#include "base/numbers.h"
#include "ui/widgets/panel.h"

#include <inttypes.h>

enum { WIDEST_BAR = 120, CONTROLS_WIDTH = 6 };

/* The window's last row if the game has left it empty, or else the one that it can best spare. */
static Rect clear_row(Canvas *canvas)
{
    int y = canvas->height - 1;
    for (int x = 0; x < canvas->width && y == canvas->height - 1; x++)
        if (canvas_cell(canvas, x, y)->glyph != ' ' ||
            canvas_cell(canvas, x, y)->style.ink == INK_CLEAR ||
            canvas_cell(canvas, x, y)->style.paper != INK_BLACK)
            y = canvas->spare_row;
    canvas_fill(canvas, (Rect){0, y, canvas->width, 1}, ' ', STYLE_TEXT);
    int width = min_int(canvas->width - 2, WIDEST_BAR);
    return (Rect){(canvas->width - width) / 2, y, width, 1};
}

static int draw_time(Canvas *canvas, int x, int y, const Game *game, uint64_t frame)
{
    return canvas_text(canvas, x, y, STYLE_TEXT,
                       duration_of((Nanos)frame * game->frame_time, false).text);
}

static void draw_bar(Canvas *canvas, Rect bar, const Timeline *timeline, uint64_t frame)
{
    if (bar.width < 2)
        return;
    uint64_t length = timeline->inputs.length ? timeline->inputs.length : 1;
    int at = (int)(frame * (uint64_t)(bar.width - 1) / length);
    canvas_fill(canvas, bar, U'─', (Style){INK_STONE, INK_BLACK});
    canvas_fill(canvas, (Rect){bar.x, bar.y, at, 1}, U'━', STYLE_KEY);
    for (size_t i = 0; i < timeline->mark_count; i++) {
        bool death = timeline->marks[i].events & GAME_EVENT_DEATH;
        canvas_mark(canvas,
                    bar.x + (int)(timeline->marks[i].frame * (uint64_t)(bar.width - 1) / length),
                    bar.y, death ? 'x' : U'┼', death ? INK_RED : INK_LIME);
    }
    canvas_mark(canvas, bar.x + at, bar.y, U'●', INK_WHITE);
}

void viewer_bar_draw(Canvas *canvas, const Playback *playback, const char *status, const char *hint)
{
    static const uint_least32_t controls[] = U"▲▼◄►F";
    const Timeline *timeline = playback_timeline(playback);
    Rect row = clear_row(canvas);
    int x = canvas_printf(canvas, row.x, row.y, STYLE_KEY, "%-7s ", status);
    x = draw_time(canvas, x, row.y, timeline->game, playback->frame);
    x = draw_time(canvas, canvas_text(canvas, x, row.y, STYLE_DIM, "/"), row.y, timeline->game,
                  timeline->inputs.length);
    if (row.width > LEAST_WIDTH + 20)
        x = canvas_printf(canvas, x, row.y, STYLE_DIM, " frame %-6" PRIu64, playback->frame);
    x = canvas_keys(canvas, x + !!*hint, row.y, STYLE_TEXT, STYLE_KEY.ink, hint);
    int end = row.x + row.width - CONTROLS_WIDTH;
    draw_bar(canvas, (Rect){x + 1, row.y, end - x - 1, 1}, timeline, playback->frame);

    Held held = controls_of(control_history_controls(&timeline->inputs, playback->frame),
                            playback->presenter.view.seat);
    for (int i = 0; controls[i]; i++)
        canvas_put(canvas, end + 1 + i, row.y, held >> i & 1 ? controls[i] : U'·',
                   (Style){held >> i & 1 ? INK_LIME : INK_STONE, INK_BLACK});
}

void viewer_bar_ask(Canvas *canvas, const char *question, const char *answer)
{
    Rect row = clear_row(canvas);
    canvas_printf(canvas, canvas_text(canvas, row.x, row.y, STYLE_TEXT, question), row.y, STYLE_KEY,
                  "%s_", answer);
}
