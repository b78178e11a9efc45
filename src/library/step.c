/* The public functions that play a game. */
#include "base/numbers.h"
#include "base/words.h"
#include "library/library_game.h"

#include <string.h>

_Static_assert((int)PROSPECTOR_FIRE == HELD_FIRE && (int)PROSPECTOR_FIGURES == OBSERVED_FIGURES,
               "the header must agree");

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
    return catch_out_of_memory(seat_bot, game, &(SeatBotCall){seat, (Skill)skill}) ? 0 : -1;
}

typedef struct {
    Controls controls;
    int frames;
} StepCall;

static void step_frames(prospector_game *game, void *context)
{
    const Controls valid_controls = UINT64_C(0x0101010101010101) * (HELD_WAYS | HELD_FIRE);
    const StepCall *call = context;
    int before = game->status;
    for (int i = 0; i < call->frames && game->status == before && before != PROSPECTOR_OVER; i++) {
        Controls controls = call->controls & valid_controls >> 8 * (MAX_SEATS - game->run.seats);
        run_frame(&game->run, &controls);
        if (game->renderer)
            presenter_frame(&game->renderer->presenter, game->run.state, controls, 0);
        note_outcome(game);
    }
}

int prospector_step(prospector_game *game, uint64_t controls, int frames)
{
    StepCall call = {controls, frames};
    return catch_out_of_memory(step_frames, game, &call) ? game->status : PROSPECTOR_NO_MEMORY;
}

void prospector_step_many(prospector_game *const *batch, size_t count, const uint8_t *controls,
                          int frames, uint8_t *grids, int32_t *figures, int64_t *scores,
                          int8_t *statuses)
{
    for (size_t i = 0; i < count; i++) {
        prospector_game *game = batch[i];
        const Observer *observer = game->run.game->observer;
        statuses[i] = (int8_t)prospector_step(game, controls[i], frames);
        scores[i] = game->score;
        if (grids) {
            prospector_observe(game, 0, grids, figures + i * OBSERVED_FIGURES);
            grids += (size_t)observer->rows * (size_t)observer->columns;
        }
    }
}
