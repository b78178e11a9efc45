/* Shows a network match ahead of the server, so that the player's own tank answers at once. It
 * reads no clock, and knows nothing of connections.
 *
 * A frame is made here just early enough for its controls to reach the server before the server
 * runs it. The other players are assumed to keep holding the same keys. Each frame that the server
 * confirms replaces the guess, and those after it are run again. */
#ifndef PROSPECTOR_PLAY_PREDICTION_H
#define PROSPECTOR_PLAY_PREDICTION_H

#include "play/steering.h"

enum { PREDICTED_FRAMES = 32 };

typedef struct {
    const Game *game;
    int seat;
    /* Tells the server what is held from this frame on, in place of anything sent before. */
    void (*send)(void *context, uint64_t frame, Held held);
    void *context;
    Nanos round_trip, terminal_lag; /* the worst cases; the owner keeps these up to date */

    Steering steering;          /* as of the newest frame */
    uint64_t confirmed, newest; /* the server's last frame, and the last predicted one */
    Controls last_controls;
    Nanos
        first_frame_at[PREDICTED_FRAMES]; /* when frame 0 arrived, judged by each recent arrival */
    int arrivals;
    struct {
        Steering before;
        Held held;
        Nanos shown_at;
    } frames[PREDICTED_FRAMES];
    void *ahead;   /* the predicted state */
    bool is_stale; /* `ahead` must be worked out again */
} Prediction;

void prediction_free(Prediction *prediction);
/* Call this with each frame that arrives from the server. */
void prediction_confirm(Prediction *prediction, const void *state, Controls controls, Nanos now);
/* A key counts from the frame after the one that the player was looking at. */
void prediction_key(Prediction *prediction, const void *state, Action action, Stroke stroke,
                    Nanos seen_at, Nanos now);
/* Makes the frames that are due, and returns the state to show. `state` is the last confirmed. */
const void *prediction_advance(Prediction *prediction, const void *state, Nanos now);
/* Returns when the next frame should be predicted, or NEVER. */
Nanos prediction_due(const Prediction *prediction);

#endif
