/* The public functions that create, copy and destroy a game. */
#include "base/memory.h"
#include "library/library_game.h"
#include "replay/script.h"

#include <stdlib.h>
#include <string.h>

/* A replay holds the controls that bots chose, but not what the bots remembered. To rebuild that,
 * prospector_resume plays the replay in a second run as well, `bot_run`. There each bot is shown
 * every frame as it was the first time, and what it chooses is ignored. At the end, those bots are
 * moved to the game. */
typedef struct {
    const char *replay;
    bool resumes_bots;
    prospector_game *game;
    Run bot_run; /* used only if `resumes_bots` */
    Problem problem;
} CreateCall;

static bool record_from_here(Script *script)
{
    CreateCall *call = script->context;
    Run *run = &script->run;
    text_cut(&call->game->recorder.out, 0);
    run_record(run, &call->game->recorder, true);
    if (call->resumes_bots) {
        run_free(&call->bot_run);
        call->bot_run = (Run){
            .game = run->game, .state = game_copy(run->game, run->state), .seats = run->seats};
        call->game->renderer =
            call->game->renderer ? call->game->renderer : allocate(sizeof(Renderer));
        presenter_start(&call->game->renderer->presenter, run->game, &run->meta, run->state, 0);
    }
    return true;
}

/* Makes the changes of bots that the replay's `meta` lines have told of so far. */
static void follow_seating(Run *bot_run, const Meta *meta)
{
    for (int seat = 0; seat < bot_run->seats; seat++)
        if (bot_run->meta.players.bots[seat] != meta->players.bots[seat])
            run_seat_bot(bot_run, seat, meta->players.bots[seat]);
    bot_run->meta.players = meta->players;
}

/* The script has already run this frame, but `bot_run` still has the state from before it. */
static bool show_frame_to_bots(Script *script, Controls controls)
{
    CreateCall *call = script->context;
    Run *bot_run = &call->bot_run;
    follow_seating(bot_run, &script->run.meta);
    for (int seat = 0; seat < bot_run->seats; seat++)
        if (bot_run->bots[seat])
            bot_run->game->bot->act(bot_run->bots[seat], bot_run->state);
    run_repeat_frame(bot_run, controls);
    presenter_frame(&call->game->renderer->presenter, bot_run->state, controls, 0);
    return true;
}

static void take_bots(prospector_game *game, Run *bot_run)
{
    follow_seating(bot_run, &game->run.meta);
    memcpy(game->run.bots, bot_run->bots, sizeof game->run.bots);
    memset(bot_run->bots, 0, sizeof bot_run->bots);
    game->run.bot_seats = bot_run->bot_seats;
}

/* A presenter points into its game's meta, so this is needed when either has moved. */
static void attach_presenter(prospector_game *game)
{
    Presenter *presenter = &game->renderer->presenter;
    presenter->meta = &game->run.meta;
    meta_fill_view(presenter->meta, &presenter->view);
}

static void create(prospector_game *game, void *context)
{
    CreateCall *call = context;
    Script *script = script_create("replay", NULL);
    script->context = call;
    script->frees_map_text = true; /* a library must not hold memory after its games are gone */
    script->hooks.begin = record_from_here;
    script->hooks.frame = call->resumes_bots ? show_frame_to_bots : NULL;
    lines_feed(&script->lines, call->replay, strlen(call->replay));
    lines_feed(&script->lines, "\n", 1);
    if (script_finish(script) == STATUS_OK) {
        game->run = script->run;
        game->run.settings.rows = NULL; /* the state and the recording have the map by now */
        script->run = (Run){0};
        if (game->run.state)
            note_outcome(game);
    }
    if (game->run.state && call->resumes_bots) {
        take_bots(game, &call->bot_run);
        attach_presenter(game);
    }
    run_free(&call->bot_run);
    call->problem = script->problem;
    script_destroy(script);
}

static prospector_game *create_game(const char *replay, bool resumes_bots, char *reason,
                                    size_t size)
{
    prospector_game *game = calloc(1, sizeof *game);
    CreateCall call = {replay, resumes_bots, game, .problem = {"out of memory"}};
    if (game && catch_out_of_memory(create, game, &call) && game->run.state)
        return game;
    if (size > 0)
        copy_string(reason, size, call.problem.text);
    prospector_destroy(game);
    return NULL;
}

prospector_game *prospector_create(const char *replay, char *reason, size_t size)
{
    return create_game(replay, false, reason, size);
}

prospector_game *prospector_resume(const char *replay, char *reason, size_t size)
{
    return create_game(replay, true, reason, size);
}

static void copy_from(prospector_game *copy, void *context)
{
    const prospector_game *game = *(const prospector_game **)context;
    copy->status = game->status;
    copy->score = game->score;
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
        copy->renderer->presenter = game->renderer->presenter;
        attach_presenter(copy);
    }
}

prospector_game *prospector_copy(const prospector_game *game)
{
    prospector_game *copy = game->is_broken ? NULL : calloc(1, sizeof *copy);
    if (copy && catch_out_of_memory(copy_from, copy, &game))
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
        flat_picture_free(&game->renderer->picture);
    }
    free(game->renderer);
    run_free(&game->run);
    text_free(&game->recorder.out);
    text_free(&game->replay);
    text_free(&game->shown);
    free(game);
}
