/* Draws a moment late in the game's longest stretch of play, when most has been dug. */
#include "arcade/site/thumbnail.h"

#include "base/memory.h"
#include "export/png.h"
#include "gfx/sprite_layer.h"
#include "present/playback.h"

#include <fcntl.h>
#include <stdlib.h>

enum { COLUMNS = 80, ROWS = 24, SCALE = 2 };

static uint64_t choose_moment(const Timeline *timeline)
{
    uint64_t from = 0, longest = 0, moment = 0;
    for (size_t i = 0; i <= timeline->mark_count; i++) {
        uint64_t to = i < timeline->mark_count ? timeline->marks[i].frame : timeline->inputs.length;
        if (to > from && to - from > longest) {
            longest = to - from;
            moment = from + longest * 2 / 3;
        }
        from = to;
    }
    return moment;
}

static bool draw_moment(ReplayReader *reader, Text *out)
{
    Playback playback = {.reader = reader};
    Canvas canvas = {.display = {.colours = 256, .utf8 = true},
                     .sprite_layer = allocate(sizeof(SpriteLayer))};
    Bitmap bitmap = {0};
    playback_choose(&playback, 0);
    playback_seek(&playback, (int64_t)choose_moment(reader->games), NULL);
    canvas_resize(&canvas, COLUMNS, ROWS);
    presenter_draw(&playback.presenter, playback.state, playback.state, NEVER, &canvas);
    sprite_layer_flatten(canvas.sprite_layer, &bitmap);
    bool drawn = png_encode(&bitmap, SCALE * ZOOM_STEPS, out);
    bitmap_free(&bitmap);
    sprite_layer_free(canvas.sprite_layer);
    free(canvas.sprite_layer);
    canvas_free(&canvas);
    playback_stop(&playback);
    return drawn;
}

bool thumbnail_png(const char *path, Text *out)
{
    int fd = open(path, O_RDONLY);
    if (fd < 0)
        return false;
    ReplayReader reader;
    replay_reader_open(&reader, fd, path);
    replay_reader_read(&reader, NULL);
    bool drawn = reader.game_count > 0 && draw_moment(&reader, out);
    replay_reader_close(&reader);
    return drawn;
}
