/* Runs a game's frames on time, from keys, allowing for a link's lag. It reads no clock.
 *
 * A key is applied at the frame that the player was looking at. So the last few frames are open:
 * they are shown, but run again whenever a key comes for one of them. Only when no key can still
 * arrive for a frame is it settled: run on the real state, recorded and announced. With no lag no
 * frame is ever open. */
#ifndef PROSPECTOR_PLAY_LIVE_GAME_H
#define PROSPECTOR_PLAY_LIVE_GAME_H

#include "play/steering.h"
#include "present/presenter.h"
#include "replay/run.h"

#define MOST_LAG (300 * MILLISECOND)

enum { MAX_OPEN_KEYS = 64 };

typedef struct {
    int player;
    Action action;
    Stroke stroke;
    Nanos seen_at; /* when the picture that the player was looking at was drawn */
} Press;

typedef struct {
    Run *run;
    Presenter *presenter;
    void (*settled)(void *context, Controls controls); /* optional; after each final frame */
    void *context;
    int seat, humans;
    Steering steering[MAX_HUMANS]; /* as of the last settled frame */

    bool running;
    Nanos frame_time, due;
    uint64_t frames, late_frames; /* run, and run only when the next was due */

    Nanos lag;      /* the longest that a key may now be late; its owner keeps this up to date */
    Nanos most_lag; /* that any key was moved back for */
    int open_frames;
    void *ahead; /* the state after the open frames */
    struct {
        Press press;
        int after; /* this many open frames */
    } keys[MAX_OPEN_KEYS];
    int key_count;
} LiveGame;

/* Seats the humans where the run has no bots. It starts halted. */
void live_init(LiveGame *live, Run *run, Presenter *presenter);
void live_free(LiveGame *live);
void live_set_key_mode(LiveGame *live, KeyMode mode, bool releases);

/* `speed` is in percent. Keys that were pressed while it was halted count. */
void live_go(LiveGame *live, int speed, Nanos now);
/* Settles the frames up to the one seen then, forgets the later ones, and lets go of all keys. */
void live_halt(LiveGame *live, Nanos seen_at);
void live_key(LiveGame *live, Press press, Nanos now);
/* Runs what is due. It halts by itself when a life or level begins, or the game is over. */
void live_advance(LiveGame *live, Nanos now);
/* When live_advance or the picture next has something to do. */
Nanos live_due(const LiveGame *live, Nanos now);
/* Runs one final frame at once, whatever the keys say. The game must be halted. */
void live_force(LiveGame *live, Controls controls, Nanos now);
/* The state to show. */
const void *live_shown(const LiveGame *live);

#endif
