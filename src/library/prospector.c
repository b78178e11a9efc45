/* The public functions of libprospector.
 *
 * The core does not return when it runs out of memory. So each function that may allocate does its
 * work through run_guarded, which turns that failure into a result. */
#include "library/prospector.h"

#include "base/memory.h"
#include "base/words.h"
#include "games/stages.h"
#include "gfx/sprite_layer.h"
#include "present/presenter.h"
#include "replay/report.h"
#include "replay/script.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

enum { WINDOW_COLUMNS = 80, WINDOW_ROWS = 24 };

_Static_assert((int)PROSPECTOR_FIRE == HELD_FIRE && (int)PROSPECTOR_FIGURES == OBSERVED_FIGURES,
               "the header must agree");

/* What is needed to draw a game. It is allocated when the first picture is asked for. */
typedef struct {
    Canvas canvas;
    SpriteLayer sprite_layer;
    Bitmap bitmap;
    Presenter presenter;
} Renderer;

struct prospector_game {
    Run run;
    Recorder recorder;
    Renderer *renderer;
    Text replay, shown; /* the texts that were last returned */
    bool is_broken;     /* memory ran out in the middle of a change */
};

static _Thread_local jmp_buf out_of_memory;

static void jump_out_of_memory(void)
{
    longjmp(out_of_memory, 1);
}

/* Calls `work`, and returns false if memory ran out. What it had allocated by then may leak. */
static bool run_guarded(void (*work)(prospector_game *game, void *context), prospector_game *game,
                        void *context)
{
    MemoryFailure previous_handler = memory_on_failure(jump_out_of_memory);
    if (setjmp(out_of_memory) != 0) {
        memory_on_failure(previous_handler);
        game->is_broken = true;
        return false;
    }
    if (!game->is_broken)
        work(game, context);
    memory_on_failure(previous_handler);
    return !game->is_broken;
}

static bool record_from_here(Script *script)
{
    prospector_game *game = script->context;
    text_cut(&game->recorder.out, 0);
    run_record(&script->run, &game->recorder, true);
    return true;
}

typedef struct {
    const char *replay;
    Problem problem;
} CreateCall;

static void create(prospector_game *game, void *context)
{
    CreateCall *call = context;
    Script *script = script_create("replay", NULL);
    script->context = game;
    script->frees_maps = true;
    script->hooks.begin = record_from_here;
    lines_feed(&script->lines, call->replay, strlen(call->replay));
    lines_feed(&script->lines, "\n", 1);
    if (script_finish(script) == STATUS_OK) {
        game->run = script->run;
        game->run.settings.rows = NULL; /* the state and the recording have the map by now */
        script->run = (Run){0};
    }
    call->problem = script->problem;
    script_destroy(script);
}

prospector_game *prospector_create(const char *replay, char *reason, size_t size)
{
    CreateCall call = {replay, {"out of memory"}};
    prospector_game *game = calloc(1, sizeof *game);
    if (game && run_guarded(create, game, &call) && game->run.state)
        return game;
    if (size > 0)
        copy_string(reason, size, call.problem.text);
    prospector_destroy(game);
    return NULL;
}

static void copy_from(prospector_game *copy, void *context)
{
    const prospector_game *game = *(const prospector_game **)context;
    copy->run = game->run;
    copy->run.state = NULL;
    copy->run.recorder = &copy->recorder;
    memset(copy->run.bots, 0, sizeof copy->run.bots);
    copy->recorder = game->recorder;
    copy->recorder.out = (Text){0};
    text_add(&copy->recorder.out, game->recorder.out.data, game->recorder.out.length);
    copy->run.state = game_copy(game->run.game, game->run.state);
    for (int seat = 0; seat < game->run.seats; seat++)
        if (game->run.bots[seat])
            copy->run.bots[seat] = game->run.game->bot->copy(game->run.bots[seat]);
    if (game->renderer) { /* the copy's camera starts where the original's is */
        copy->renderer = allocate(sizeof *copy->renderer);
        Presenter *presenter = &copy->renderer->presenter;
        *presenter = game->renderer->presenter;
        presenter->meta = &copy->run.meta;
        meta_fill_view(presenter->meta, &presenter->view);
    }
}

prospector_game *prospector_copy(const prospector_game *game)
{
    prospector_game *copy = game->is_broken ? NULL : calloc(1, sizeof *copy);
    if (copy && run_guarded(copy_from, copy, &game))
        return copy;
    prospector_destroy(copy);
    return NULL;
}

void prospector_destroy(prospector_game *game)
{
    if (!game)
        return;
    if (game->renderer) {
        canvas_free(&game->renderer->canvas);
        sprite_layer_free(&game->renderer->sprite_layer);
        bitmap_free(&game->renderer->bitmap);
    }
    free(game->renderer);
    run_free(&game->run);
    text_free(&game->recorder.out);
    text_free(&game->replay);
    text_free(&game->shown);
    free(game);
}

prospector_shape prospector_describe(const prospector_game *game)
{
    const Observer *observer = game->run.game->observer;
    return (prospector_shape){game->run.seats,
                              observer->rows,
                              observer->columns,
                              WINDOW_ROWS * LETTER_HEIGHT,
                              WINDOW_COLUMNS * LETTER_WIDTH,
                              observer->legend,
                              observer->figures};
}

static bool has_seat(const prospector_game *game, int seat)
{
    return seat >= 0 && seat < game->run.seats;
}

typedef struct {
    int seat;
    Skill skill;
} SeatBotCall;

static void seat_bot(prospector_game *game, void *context)
{
    const SeatBotCall *call = context;
    game->run.meta.players.bots[call->seat] = call->skill;
    run_seat_bot(&game->run, call->seat, call->skill);
    recorder_flush(&game->recorder);
    Meta only_bots = {0}; /* the names are in the recording already */
    memcpy(only_bots.players.bots, game->run.meta.players.bots, sizeof only_bots.players.bots);
    meta_write_seats(&only_bots, true, &game->recorder.out);
}

int prospector_seat_bot(prospector_game *game, int seat, const char *name)
{
    int skill =
        name ? max_int(word_index(name, bot_names), word_index(name, skill_names)) : SKILL_NONE;
    if (!has_seat(game, seat) || skill < 0)
        return -1;
    return run_guarded(seat_bot, game, &(SeatBotCall){seat, (Skill)skill}) ? 0 : -1;
}

static int status_of(const prospector_game *game)
{
    Outcome outcome = run_outcome(&game->run, 0);
    return outcome.over || game->run.ended ? PROSPECTOR_OVER
           : outcome.interlude             ? PROSPECTOR_BETWEEN
                                           : PROSPECTOR_PLAYING;
}

typedef struct {
    Controls controls;
    int frames, status;
} StepCall;

static void step_frames(prospector_game *game, void *context)
{
    const Controls valid_controls = UINT64_C(0x0101010101010101) * (HELD_WAYS | HELD_FIRE);
    StepCall *call = context;
    int before = call->status = status_of(game);
    for (int i = 0; i < call->frames && call->status == before && before != PROSPECTOR_OVER; i++) {
        Controls controls = call->controls & valid_controls >> 8 * (MAX_SEATS - game->run.seats);
        run_frame(&game->run, &controls);
        if (game->renderer)
            presenter_frame(&game->renderer->presenter, game->run.state, controls, 0);
        call->status = status_of(game);
    }
}

int prospector_step(prospector_game *game, uint64_t controls, int frames)
{
    StepCall call = {controls, frames, PROSPECTOR_PLAYING};
    return run_guarded(step_frames, game, &call) ? call.status : PROSPECTOR_NO_MEMORY;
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
    sprite_layer_flatten(&renderer->sprite_layer, &renderer->bitmap);
}

int prospector_pixels(prospector_game *game, int seat, uint8_t *pixels)
{
    prospector_shape shape = prospector_describe(game);
    memset(pixels, 0, 3 * (size_t)shape.pixel_rows * (size_t)shape.pixel_columns);
    if (!has_seat(game, seat))
        return 0;
    if (!run_guarded(draw, game, &seat))
        return PROSPECTOR_NO_MEMORY;
    const Bitmap *bitmap = &game->renderer->bitmap;
    for (int i = 0; i < bitmap->width * bitmap->height; i++)
        for (int bits = 16; bits >= 0; bits -= 8)
            *pixels++ = (uint8_t)(bitmap->pixels[i] >> bits);
    return 0;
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
    return run_guarded(write_replay, game, NULL) ? game->replay.data : NULL;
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
    if (run_guarded(show, game, &call) && call.is_shown)
        return game->shown.data;
    if (size > 0)
        copy_string(reason, size, call.problem.text);
    return NULL;
}

void prospector_step_many(prospector_game *const *batch, size_t count, const uint8_t *controls,
                          int frames, uint8_t *grids, int32_t *figures, int64_t *scores,
                          int8_t *statuses)
{
    for (size_t i = 0; i < count; i++) {
        prospector_game *game = batch[i];
        const Observer *observer = game->run.game->observer;
        statuses[i] = (int8_t)prospector_step(game, controls[i], frames);
        scores[i] = prospector_score(game, 0);
        if (grids) {
            prospector_observe(game, 0, grids, figures + i * OBSERVED_FIGURES);
            grids += (size_t)observer->rows * (size_t)observer->columns;
        }
    }
}
