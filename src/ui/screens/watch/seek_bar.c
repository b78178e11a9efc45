/* Draws the viewer's row, and turns a place on its bar into a frame. */
#include "ui/screens/watch/seek_bar.h"

#include "base/numbers.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/footer.h"

#include <inttypes.h>
#include <stdlib.h>

enum { WIDEST_ROW = 156, ROOMY_ROW = 76, CONTROLS_WIDTH = 6, KEYS_WIDTH = 20 };

static bool is_row_empty(const Canvas *canvas, int y)
{
    for (int x = 0; x < canvas->width; x++) {
        const Cell *cell = canvas_cell(canvas, x, y);
        if (cell->glyph != ' ' || cell->style.ink == INK_CLEAR || cell->style.paper != INK_BLACK)
            return false;
    }
    return true;
}

/* Clears the window's last row if the game has left it empty, or else the one it can best spare. */
static Rect take_row(Canvas *canvas)
{
    int y = is_row_empty(canvas, canvas->height - 1) ? canvas->height - 1 : canvas->spare_row;
    canvas_fill(canvas, (Rect){0, y, canvas->width, 1}, ' ', STYLE_TEXT);
    int width = min_int(canvas->width - 2, WIDEST_ROW);
    return (Rect){(canvas->width - width) / 2, y, width, 1};
}

/* A file that has no `end` line may still grow, so it counts as ended only after a quiet second. */
static bool has_ended(const Viewer *viewer)
{
    const ReplayReader *reader = viewer->playback.reader;
    bool is_quiet = viewer->screen.app->now - viewer->last_frame_at > SECOND;
    return viewer_is_at_end(viewer) && (reader->closed || reader->script->run.ended || is_quiet);
}

static Phrase status_of(const Viewer *viewer)
{
    if (viewer->is_paused)
        return phrase_of("Paused");
    if (has_ended(viewer) && viewer->options.is_live && !viewer->playback.reader->script->run.ended)
        return phrase_of("Waiting");
    if (has_ended(viewer))
        return phrase_of("The end");
    return phrase_of(viewer->speed < 0 ? "► 1/%d" : "► %dx", 1 << abs(viewer->speed));
}

static int column_of(Rect bar, uint64_t frame, uint64_t length)
{
    return bar.x + (length ? (int)(frame * (uint64_t)(bar.width - 1) / length) : 0);
}

static void draw_bar(Canvas *canvas, Rect bar, const Timeline *timeline, uint64_t frame)
{
    uint64_t length = timeline->inputs.length;
    int knob = column_of(bar, frame, length);
    canvas_fill(canvas, bar, U'─', STYLE_DIM);
    canvas_fill(canvas, (Rect){bar.x, bar.y, knob - bar.x, 1}, U'━', STYLE_KEY);
    for (size_t i = 0; i < timeline->mark_count; i++) {
        bool is_death = timeline->marks[i].events & GAME_EVENT_DEATH;
        canvas_mark(canvas, column_of(bar, timeline->marks[i].frame, length), bar.y,
                    is_death ? 'x' : U'┼', is_death ? INK_RED : INK_LIME);
    }
    canvas_mark(canvas, knob, bar.y, U'●', INK_WHITE);
}

static void draw_controls(Canvas *canvas, int x, int y, const Playback *playback)
{
    static const uint_least32_t glyphs[] = U"▲▼◄►F";
    const ControlHistory *inputs = &playback_timeline(playback)->inputs;
    Held held = controls_of(control_history_controls(inputs, playback->frame),
                            playback->presenter.view.seat);
    for (int i = 0; glyphs[i]; i++) {
        bool is_held = held >> i & 1;
        canvas_put(canvas, x + i, y, is_held ? glyphs[i] : U'·', is_held ? STYLE_GOOD : STYLE_DIM);
    }
}

/* The numbers are padded to their widest, so that the bar stays still while it is dragged. */
static int draw_position(const Viewer *viewer, Canvas *canvas, Rect row)
{
    const Timeline *timeline = viewer_timeline(viewer);
    uint64_t frame = viewer->playback.frame, length = timeline->inputs.length;
    Phrase time = frames_as_time(timeline->game, frame, false);
    Phrase total = frames_as_time(timeline->game, length, false);
    Phrase status = status_of(viewer);
    int x = canvas_printf(canvas, row.x, row.y, STYLE_KEY, "%-*s", utf8_padded(status.text, 8),
                          status.text);
    x = canvas_printf(canvas, x, row.y, STYLE_TEXT, "%*s/%s ", utf8_length(total.text), time.text,
                      total.text);
    if (row.width < ROOMY_ROW)
        return x;
    int digits = utf8_length(phrase_of("%" PRIu64, length).text);
    return canvas_printf(canvas, x, row.y, STYLE_DIM, "frame %-*" PRIu64 " ", digits, frame);
}

void seek_bar_draw(Viewer *viewer, Canvas *canvas, bool has_keys)
{
    Rect row = take_row(canvas);
    int x = draw_position(viewer, canvas, row), end = row.x + row.width;
    if (has_keys) {
        const char *keys = key_bar_text(&viewer->screen, min_int(KEYS_WIDTH, end - x));
        canvas->hint_area = (Rect){end - keys_length(keys), row.y, keys_length(keys), 1};
        canvas_keys(canvas, canvas->hint_area.x, row.y, STYLE_TEXT, STYLE_KEY.ink, keys);
        end = canvas->hint_area.x - 1;
    }
    viewer->seek_bar = (Rect){x, row.y, end - CONTROLS_WIDTH - x, 1};
    if (viewer->seek_bar.width < 2) {
        viewer->seek_bar = (Rect){0};
        return;
    }
    draw_bar(canvas, viewer->seek_bar, viewer_timeline(viewer), viewer->playback.frame);
    draw_controls(canvas, end - CONTROLS_WIDTH + 1, row.y, &viewer->playback);
}

void seek_bar_take_mouse(Viewer *viewer, Mouse mouse)
{
    Rect bar = viewer->seek_bar;
    if (mouse.action == MOUSE_PRESS)
        viewer->is_dragging = rect_holds(bar, mouse.x, mouse.y);
    if (!viewer->is_dragging)
        return;
    if (mouse.action == MOUSE_RELEASE || bar.width == 0) {
        viewer->is_dragging = false;
        viewer_restart_timing(viewer);
        return;
    }
    /* The frame is rounded up, so that the knob lands in the column that was clicked. */
    int64_t last = bar.width - 1, column = clamp_int(mouse.x - bar.x, 0, (int)last);
    int64_t length = (int64_t)viewer_timeline(viewer)->inputs.length;
    viewer_seek(viewer, (column * length + last - 1) / last);
}
