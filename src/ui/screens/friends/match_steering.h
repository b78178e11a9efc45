/* Steers a seat in a network match, and shows it ahead of the server. With a server of release 1.0,
 * which takes no controls for a given frame, it only steers. */
#ifndef PROSPECTOR_UI_SCREENS_FRIENDS_MATCH_STEERING_H
#define PROSPECTOR_UI_SCREENS_FRIENDS_MATCH_STEERING_H

#include "net/client.h"
#include "play/prediction.h"
#include "ui/app.h"

/* Set the first two members, and zero the rest. The client must have a match. */
typedef struct {
    const App *app;
    Client *client;
    Prediction prediction;
    bool has_new_frames; /* controls have not been sent since frames arrived */
} MatchSteering;

/* Call this after each frame that arrives from the server. */
void match_steering_frame(MatchSteering *self, Controls controls);
void match_steering_key(MatchSteering *self, Press press);
/* Sends the controls that are due, and returns the state to show. */
const void *match_steering_advance(MatchSteering *self);
/* Returns when match_steering_advance must next be called, or NEVER. */
Nanos match_steering_due(const MatchSteering *self);
/* Lets go of all keys. */
void match_steering_stop(MatchSteering *self);
void match_steering_free(MatchSteering *self);

#endif
