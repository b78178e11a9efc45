/* Turns one player's keys into the controls of each frame, with or without key releases. */
#ifndef PROSPECTOR_PLAY_STEERING_H
#define PROSPECTOR_PLAY_STEERING_H

#include "play/key_repeat.h"
#include "prefs/preferences.h"

enum { MAX_TAPS = 256, MAX_KEYS_DOWN = 4 };

typedef struct {
    const Game *game;
    KeyMode mode;               /* never KEYS_AUTO; may be changed at any time */
    bool has_releases;          /* whether the terminal reports key releases */
    Action down[MAX_KEYS_DOWN]; /* oldest first; when latched, just the one */
    int down_count;
    Held taps[MAX_TAPS]; /* each is held until the game has acted on it */
    int tap_count;
    RepeatDetector moves, shots;
    bool firing, fired;
    int fire_taps;
    Nanos burst_until; /* fire is held until this time, where key releases cannot be seen */
    Held stopped_from; /* the direction in which a danger has just stopped the player, or 0 */
    Held insisted_on;  /* that direction, once it has been pressed again */
    /* A press of fire may be a held key's first repeat. It counts as a tap at this time, unless
     * more repeats have come by then. It is 0 if no press is pending. */
    Nanos pending_fire_at;
} Steering;

void steering_key(Steering *steering, Action action, Stroke stroke, Nanos now);

/* Returns the next frame's controls. In a turn-based game, call it only if tap_count is not 0. */
Held steering_next(Steering *steering, const void *state, int seat, Nanos now);

/* Releases all keys, and forgets the taps that are waiting. */
void steering_clear(Steering *steering);

#endif
