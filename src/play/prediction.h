/* Shows a network match ahead of the server, so that the player's own tank answers at once. It
 * reads no clock, and knows nothing of connections.
 *
 * A frame is made here just early enough for its controls to reach the server before the server
 * runs it. The others are taken to hold what they last did. Each frame that the server confirms
 * replaces the guess, and those after it are run again. */
#ifndef PLAY_PREDICTION_H
#define PLAY_PREDICTION_H

#include "play/steering.h"

enum { PREDICTED_FRAMES = 32 };

typedef struct {
    const Game *game;
    int seat;
    /* From this frame on, whatever was sent before. */
    void (*send)(void *context, uint64_t frame, Held held);
    void *context;
    Nanos round_trip, terminal_lag; /* at worst; its owner keeps these up to date */

    Steering steering;          /* as of the newest frame */
    uint64_t confirmed, newest; /* frames */
    Controls last_controls;
    Nanos first_frame_at[PREDICTED_FRAMES]; /* as each of the last arrivals would have it */
    int arrivals;
    struct {
        Steering before;
        Held held;
        Nanos shown_at;
    } frames[PREDICTED_FRAMES];
    void *ahead;
    bool is_stale;
} Prediction;

void prediction_free(Prediction *prediction);
/* The server has run one more frame, which has arrived. */
void prediction_confirm(Prediction *prediction, const void *state, Controls controls, Nanos now);
/* A key counts from the frame after the one that the player was looking at. */
void prediction_key(Prediction *prediction, const void *state, Action action, Stroke stroke,
                    Nanos seen_at, Nanos now);
/* Makes the frames that are due, and returns the state to show. `state` is the last confirmed. */
const void *prediction_advance(Prediction *prediction, const void *state, Nanos now);
Nanos prediction_due(const Prediction *prediction);

#endif
