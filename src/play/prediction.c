/* Decides when to predict each frame, and runs the predicted frames again. */
#include "play/prediction.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

#define MARGIN (12 * MILLISECOND)

enum { MOST_AHEAD = PREDICTED_FRAMES - 8 };

#define FRAME(prediction, number) (&(prediction)->frames[(number) % PREDICTED_FRAMES])

void prediction_free(Prediction *prediction)
{
    free(prediction->ahead);
    prediction->ahead = NULL;
}

/* Returns the last moment at which controls for a frame can be sent. It assumes the earliest recent
 * arrival from the server, and the slowest round trip. */
static Nanos deadline_for(const Prediction *prediction, uint64_t frame)
{
    Nanos first = NEVER;
    for (int i = 0; i < min_int(prediction->arrivals, PREDICTED_FRAMES); i++)
        first = earlier(first, prediction->first_frame_at[i]);
    return first + (Nanos)frame * prediction->game->frame_time - prediction->round_trip;
}

Nanos prediction_due(const Prediction *prediction)
{
    if (prediction->arrivals == 0 || prediction->newest >= prediction->confirmed + MOST_AHEAD)
        return NEVER;
    return deadline_for(prediction, prediction->newest + 1) - prediction->terminal_lag - MARGIN;
}

void prediction_confirm(Prediction *prediction, const void *state, Controls controls, Nanos now)
{
    Outcome outcome = prediction->game->outcome(state, prediction->seat);
    prediction->confirmed = outcome.frame;
    prediction->last_controls = controls;
    prediction->first_frame_at[prediction->arrivals % PREDICTED_FRAMES] =
        now - (Nanos)outcome.frame * prediction->game->frame_time;
    prediction->arrivals++;
    prediction->is_stale = true;
    if (prediction->newest < outcome.frame) {
        prediction->newest = outcome.frame;
        FRAME(prediction, outcome.frame)->held = FRAME(prediction, outcome.frame - 1)->held;
    }
    if (outcome.events & (GAME_EVENT_DEATH | GAME_EVENT_FRESH_START))
        steering_clear(&prediction->steering);
}

static void step_ahead(Prediction *prediction, uint64_t frame)
{
    Controls others = prediction->last_controls & ~controls_for(prediction->seat, UINT8_MAX);
    prediction->game->step(prediction->ahead,
                           others | controls_for(prediction->seat, FRAME(prediction, frame)->held));
}

/* Runs the predicted frames up to `last` again. Returns the first in which the player dies or the
 * match ends, or else last + 1. */
static uint64_t run_again(Prediction *prediction, const void *state, uint64_t last)
{
    const Game *game = prediction->game;
    uint64_t fatal = last + 1;
    if (prediction->ahead)
        memcpy(prediction->ahead, state, game->size(state));
    else
        prediction->ahead = game_copy(game, state);
    for (uint64_t frame = prediction->confirmed + 1; frame <= last; frame++) {
        step_ahead(prediction, frame);
        Outcome outcome = game->outcome(prediction->ahead, prediction->seat);
        if (fatal > last && (outcome.over || (outcome.events & GAME_EVENT_DEATH)))
            fatal = frame;
    }
    return fatal;
}

/* Controls that would come too late are not changed, as the server would put the tank back. */
static void steer_frame(Prediction *prediction, uint64_t frame, bool must_send, Nanos now)
{
    Held before = FRAME(prediction, frame - 1)->held, held = before;
    FRAME(prediction, frame)->before = prediction->steering;
    if (now <= deadline_for(prediction, frame))
        held = steering_next(&prediction->steering, prediction->ahead, prediction->seat, now);
    FRAME(prediction, frame)->held = held;
    if (must_send || held != before)
        prediction->send(prediction->context, frame, held);
    step_ahead(prediction, frame);
}

void prediction_key(Prediction *prediction, const void *state, Action action, Stroke stroke,
                    Nanos seen_at, Nanos now)
{
    uint64_t from = prediction->newest + 1;
    while (from - 1 > prediction->confirmed && FRAME(prediction, from - 1)->shown_at > seen_at &&
           now <= deadline_for(prediction, from - 1))
        from--;
    if (from <= prediction->newest) {
        prediction->steering = FRAME(prediction, from)->before;
        FRAME(prediction, from - 1)->shown_at = 0; /* so that no later key passes this one */
        run_again(prediction, state, from - 1);
    }
    steering_key(&prediction->steering, action, stroke, seen_at);
    for (uint64_t frame = from; frame <= prediction->newest; frame++)
        steer_frame(prediction, frame, frame == from, now);
    prediction->is_stale = true;
}

const void *prediction_advance(Prediction *prediction, const void *state, Nanos now)
{
    if (prediction->arrivals == 0)
        return state;
    if (prediction_due(prediction) <= now)
        run_again(prediction, state, prediction->newest);
    while (prediction_due(prediction) <= now) {
        FRAME(prediction, ++prediction->newest)->shown_at = now;
        steer_frame(prediction, prediction->newest, false, now);
        prediction->is_stale = true;
    }
    /* The player's death is shown only when the server has said so. */
    uint64_t fatal =
        prediction->is_stale ? run_again(prediction, state, prediction->newest) : UINT64_MAX;
    if (fatal <= prediction->newest)
        run_again(prediction, state, fatal - 1);
    prediction->is_stale = false;
    return prediction->ahead;
}
