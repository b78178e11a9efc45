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
    void (*settled)(void *context, Controls controls); /* optional; after each frame is settled */
    void *context;
    int seat, humans;              /* the first human's seat, and how many humans play */
    Steering steering[MAX_HUMANS]; /* as of the last settled frame */

    bool running;
    Nanos frame_time, due; /* `due` is the time of the next frame */
    Nanos sleeps_until;    /* frames that are due before this wait for it: see live_skip_pictures */
    uint64_t frames, late_frames; /* late ones ran a whole frame after they were meant to */

    Nanos lag;      /* the longest that a key may now be late; its owner keeps this up to date */
    Nanos most_lag; /* the furthest that any key has been moved back */
    int open_frames;
    void *ahead; /* the state after the open frames */
    Steering steering_ahead[MAX_HUMANS];
    struct {
        Press press;
        int after; /* how many open frames come before the key */
    } keys[MAX_OPEN_KEYS];
    int key_count;
} LiveGame;

/* Seats the humans where the run has no bots. It starts halted. */
void live_init(LiveGame *live, Run *run, Presenter *presenter);
void live_free(LiveGame *live);
void live_set_key_mode(LiveGame *live, KeyMode mode, bool has_releases);

/* Sets the game running. `speed` is in percent. Keys that were pressed while it was halted count.
 */
void live_go(LiveGame *live, int speed, Nanos now);
/* Settles the frames up to the one on screen at `seen_at`, drops the rest, and releases all keys.
 */
void live_halt(LiveGame *live, Nanos seen_at);
void live_key(LiveGame *live, Press press, Nanos now);
/* Runs what is due. It halts by itself when a life or level begins, or the game is over. */
void live_advance(LiveGame *live, Nanos now);
/* Says that the next `count` frames need no picture. They are then run together with the frame
 * after them, which saves waking for each. If a key comes meanwhile, the caller must first run the
 * frames that were due before it. */
void live_skip_pictures(LiveGame *live, int count);
/* Returns when live_advance should next be called or the picture drawn, or NEVER. */
Nanos live_due(const LiveGame *live, Nanos now);
/* Runs and settles one frame at once, whatever the keys say. The game must be halted. */
void live_force(LiveGame *live, Controls controls, Nanos now);
/* Returns the state to show, which includes the open frames. */
const void *live_shown(const LiveGame *live);

#endif
