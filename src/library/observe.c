/* The public functions that look at a game, and do not change it. */
#include "base/memory.h"
#include "games/stages.h"
#include "library/library_game.h"
#include "replay/report.h"

#include <stdlib.h>
#include <string.h>

prospector_shape prospector_describe(const prospector_game *game)
{
    const Observer *observer = game->run.game->observer;
    return (prospector_shape){game->run.seats, observer->rows,   observer->columns, PIXEL_ROWS,
                              PIXEL_COLUMNS,   observer->legend, observer->figures};
}

int64_t prospector_score(const prospector_game *game, int seat)
{
    return has_seat(game, seat) ? (int64_t)run_outcome(&game->run, seat).score : 0;
}

int prospector_winner(const prospector_game *game)
{
    for (int seat = 0; seat < game->run.seats; seat++)
        if (run_outcome(&game->run, seat).won)
            return seat;
    return -1;
}

int prospector_mine_ending(const prospector_game *game)
{
    const StageHooks *stages = game->run.game->stages;
    StageReport report = stages ? stages->report(game->run.state) : (StageReport){0};
    if (report.cleared)
        return PROSPECTOR_CLEARED;
    return report.death ? PROSPECTOR_DIED : PROSPECTOR_NOT_ENDED;
}

uint64_t prospector_frame(const prospector_game *game)
{
    return run_outcome(&game->run, 0).frame;
}

uint64_t prospector_hash(const prospector_game *game)
{
    return game->run.game->hash(game->run.state);
}

void prospector_observe(const prospector_game *game, int seat, uint8_t *grid, int32_t *figures)
{
    memset(figures, 0, OBSERVED_FIGURES * sizeof *figures);
    if (has_seat(game, seat))
        game->run.game->observer->observe(game->run.state, seat, grid, figures);
}

static void convert_to_rgb(Renderer *renderer, Rect area)
{
    const Bitmap *bitmap = &renderer->picture.bitmap;
    area = rect_overlap(area, (Rect){0, 0, PIXEL_COLUMNS, PIXEL_ROWS});
    for (int y = area.y; y < area.y + area.height; y++) {
        const Rgb *row = &bitmap->pixels[y * bitmap->width];
        for (int x = area.x; x < area.x + area.width; x++) {
            Rgb colour = row[x];
            uint8_t *to = renderer->rgb[y][x];
            to[0] = (uint8_t)(colour >> 16);
            to[1] = (uint8_t)(colour >> 8);
            to[2] = (uint8_t)colour;
        }
    }
}

static void draw(prospector_game *game, void *context)
{
    const Run *run = &game->run;
    int seat = *(const int *)context;
    Renderer *renderer = game->renderer =
        game->renderer ? game->renderer : allocate(sizeof *renderer);
    Presenter *presenter = &renderer->presenter;
    if (!presenter->game || presenter->view.seat != seat)
        presenter_start(presenter, run->game, &run->meta, run->state, seat);
    renderer->canvas.sprite_layer = &renderer->sprite_layer;
    canvas_resize(&renderer->canvas, WINDOW_COLUMNS, WINDOW_ROWS);
    /* The library has no sound and no clock, so its pictures have no captions or animations. */
    presenter_silence(presenter);
    presenter_draw(presenter, run->state, run->state, 0, &renderer->canvas);
    flat_picture_update(&renderer->picture, &renderer->sprite_layer);
    for (int band = 0; band < PICTURE_BANDS; band++)
        convert_to_rgb(renderer, renderer->picture.changes[band]);
}

int prospector_pixels(prospector_game *game, int seat, uint8_t *pixels)
{
    if (has_seat(game, seat) && catch_out_of_memory(draw, game, &seat)) {
        memcpy(pixels, game->renderer->rgb, sizeof game->renderer->rgb);
        return 0;
    }
    memset(pixels, 0, sizeof game->renderer->rgb);
    return has_seat(game, seat) ? PROSPECTOR_NO_MEMORY : 0;
}

/* Writes the replay from a copy of the recorder, so that the game can go on being recorded. */
static void write_replay(prospector_game *game, void *context)
{
    (void)context;
    Recorder closing = game->recorder;
    closing.out = game->replay;
    game->replay = (Text){0};
    text_cut(&closing.out, 0);
    text_add(&closing.out, game->recorder.out.data, game->recorder.out.length);
    if (!game->run.ended) {
        if (run_is_over(&game->run))
            recorder_end(&closing, game->run.state);
        else
            recorder_check(&closing, game->run.state);
    }
    game->replay = closing.out;
}

const char *prospector_replay(prospector_game *game)
{
    return catch_out_of_memory(write_replay, game, NULL) ? game->replay.data : NULL;
}

typedef struct {
    const char *keys;
    bool is_shown;
    Problem problem;
} ShowCall;

static void show(prospector_game *game, void *context)
{
    ShowCall *call = context;
    char *keys = copy_of_string(call->keys ? call->keys : "");
    text_cut(&game->shown, 0);
    call->is_shown = report_state(&game->run, keys, &game->shown, &call->problem);
    free(keys);
}

const char *prospector_show(prospector_game *game, const char *keys, char *reason, size_t size)
{
    ShowCall call = {keys, .problem = {"out of memory"}};
    if (catch_out_of_memory(show, game, &call) && call.is_shown)
        return game->shown.data;
    if (size > 0)
        copy_string(reason, size, call.problem.text);
    return NULL;
}

static void write_screen(prospector_game *game, void *context)
{
    text_cut(&game->shown, 0);
    report_screen(&game->run, *(const int *)context, &game->shown);
}

const char *prospector_screen(prospector_game *game, int seat)
{
    return has_seat(game, seat) && catch_out_of_memory(write_screen, game, &seat) ? game->shown.data
                                                                                  : NULL;
}
