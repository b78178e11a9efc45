/* Turns the player's keys into controls for the server. Timed controls name the frame that they are
 * for, which allows prediction. Untimed ones take effect when they arrive. */
#include "ui/screens/friends/match_steering.h"

#include "net/client_input.h"
#include "ui/steering_options.h"

static bool is_steering_a_seat(const Client *client)
{
    const Run *run = client_run(client);
    return !run->ended && client->seat != NO_SEAT && client->seat < run->seats;
}

static bool is_predicting(const MatchSteering *self)
{
    const Client *client = self->client;
    return is_steering_a_seat(client) && client->takes_timed_controls && self->prediction.game &&
           run_outcome(client_run(client), 0).frame == self->prediction.confirmed;
}

static void send_controls(void *client, uint64_t frame, Held held)
{
    client_hold(client, frame, held);
}

static Steering *steering_of(MatchSteering *self)
{
    Steering *steering = &self->prediction.steering;
    steering->game = client_run(self->client)->game;
    steering->mode = app_key_mode(self->app);
    steering->has_releases = self->app->terminal.has_releases;
    return steering;
}

static void send_untimed_controls(MatchSteering *self)
{
    Client *client = self->client;
    self->has_new_frames = false;
    if (is_steering_a_seat(client) && !client->takes_timed_controls)
        client_hold(client, 0,
                    steering_next(steering_of(self), client_run(client)->state, client->seat,
                                  self->app->now));
}

void match_steering_frame(MatchSteering *self, Controls controls)
{
    Client *client = self->client;
    const Run *run = client_run(client);
    Prediction *prediction = &self->prediction;
    if (!is_steering_a_seat(client))
        return;
    Outcome outcome = run_outcome(run, client->seat);
    if (!client->takes_timed_controls) {
        self->has_new_frames = true;
        if (outcome.events & (GAME_EVENT_DEATH | GAME_EVENT_FRESH_START))
            match_steering_stop(self);
        return;
    }
    if (!prediction->game || outcome.frame != prediction->confirmed + 1) {
        Steering steering = *steering_of(self);
        prediction_free(prediction);
        *prediction =
            (Prediction){run->game, client->seat, send_controls, client, .steering = steering};
    }
    prediction_confirm(prediction, run->state, controls, self->app->now);
}

void match_steering_key(MatchSteering *self, Press press)
{
    Steering *steering = steering_of(self);
    Nanos now = self->app->now;
    if (is_predicting(self))
        prediction_key(&self->prediction, client_run(self->client)->state, press.action,
                       press.stroke, press.seen_at, now);
    else
        steering_key(steering, press.action, press.stroke, now);
    send_untimed_controls(self); /* now, and not a frame later */
}

const void *match_steering_advance(MatchSteering *self)
{
    const void *confirmed = client_run(self->client)->state;
    if (self->has_new_frames)
        send_untimed_controls(self);
    if (!is_predicting(self))
        return confirmed;
    self->prediction.round_trip = client_round_trip(self->client);
    self->prediction.terminal_lag = app_lag_allowed(self->app, self->app->terminal.worst_lag);
    return prediction_advance(&self->prediction, confirmed, self->app->now);
}

Nanos match_steering_due(const MatchSteering *self)
{
    if (self->has_new_frames)
        return self->app->now;
    return is_predicting(self) ? prediction_due(&self->prediction) : NEVER;
}

void match_steering_stop(MatchSteering *self)
{
    steering_clear(&self->prediction.steering);
}

void match_steering_free(MatchSteering *self)
{
    prediction_free(&self->prediction);
}
