/* A Run is one game in memory, from its first frame to its end: its settings, state and bots. It
 * has no clock, screen or file. Keyboards, scripts, bots and servers all move it with run_frame.
 *
 * An Attempt (replay/attempt.h) is the part of a run that was spent on one stage with one life. A
 * Session (play/session.h) holds a run while a person plays it, and adds the timing and the saving.
 */
#ifndef PROSPECTOR_REPLAY_RUN_H
#define PROSPECTOR_REPLAY_RUN_H

#include "replay/attempt_tracker.h"
#include "replay/recorder.h"

typedef struct {
    Settings settings;
    Meta meta;
    const Game *game;
    void *state; /* NULL until it begins */
    int seats;
    bool ended;
    void *bots[MAX_SEATS];
    unsigned bot_seats;      /* a bit for each seat that has a bot */
    Recorder *recorder;      /* optional; not owned */
    AttemptTracker *tracker; /* optional; not owned */
} Run;

/* Creates the state from the run's settings. */
void run_begin(Run *run);

/* Records from here on, with or without the settings first. */
void run_record(Run *run, Recorder *recorder, bool with_header);

/* Call this at frame 0 to have the tracker follow the stages. It does nothing if there are none. */
void run_track(Run *run, AttemptTracker *tracker);

/* Gives a seat to a bot or, with SKILL_NONE, takes it back. */
void run_seat_bot(Run *run, int seat, Skill skill);

/* Seats the bots that the run's meta names. */
void run_seat_bots(Run *run);

/* Runs one frame. Bots replace the controls of their own seats. Returns false if the game was
 * already over. */
bool run_frame(Run *run, Controls *controls);
/* Does what `count` calls of run_frame would, but faster. */
bool run_frames(Run *run, Controls controls, uint64_t count);

/* Runs a frame that has been played before, so it does not ask the bots. */
bool run_repeat_frame(Run *run, Controls controls);

Outcome run_outcome(const Run *run, int seat);

/* Returns the frame at which a daily game is stopped, or 0 if there is no limit. */
uint64_t run_frame_limit(const Run *run);
/* Whether the rules or the daily game's limit allow no more frames. */
bool run_is_over(const Run *run);

/* Applies a `meta` line, and records it. */
void run_note(Run *run, const char *key, const char *text);
void run_note_number(Run *run, const char *key, uint64_t number);

/* Finishes the game, by its rules or by giving up. */
void run_end(Run *run);

/* Leaves the run as if zeroed. */
void run_free(Run *run);

/* Whether the run's score may go in a high-score table. */
bool run_is_ranked(const Run *run);

#endif
