/* Turns a game's states into what is seen and heard: the camera, captions, animations and sound.
 *
 * Playing, watching, the title's demo, network matches and exports all show games through it.
 * Nothing here changes a state, and it reads no clock. */
#ifndef PROSPECTOR_PRESENT_PRESENTER_H
#define PROSPECTOR_PRESENT_PRESENTER_H

#include "present/ghost.h"

/* Receives the sound of each frame. */
typedef struct {
    void (*hear)(void *context, SoundCue cue); /* optional; called for each frame */
    void *context;
} Listener;

typedef struct {
    const Game *game;
    const Meta *meta;
    View view; /* the presenter's owner may set the seat, the options and the hint */
    Listener listener;
    Nanos pace;                  /* if not 0, a turn's animation is fitted into this time */
    Nanos linger, lingers_until; /* the length of the turn's animation, and when it ends */
    char caption[24];
    Ghost ghost;
} Presenter;

/* Starts on a game, keeping the listener, the pace and the hint. The meta must outlast it. */
void presenter_start(Presenter *presenter, const Game *game, const Meta *meta, const void *state,
                     int seat);
/* Call this after a frame that is both shown and final. */
void presenter_frame(Presenter *presenter, const void *state, Controls controls, Nanos now);
/* These are the two halves of presenter_frame, for a game that is shown ahead of its final frames.
 * presenter_follow moves the camera and the ghost to the state that is shown. presenter_announce
 * plays the sound and starts the animation of a final frame. */
void presenter_follow(Presenter *presenter, const void *state);
void presenter_announce(Presenter *presenter, const void *state, Controls controls, Nanos now);
/* Call this when the state does not follow from the last one shown, as after seeking. */
void presenter_jump(Presenter *presenter, const void *state);
/* Shows another attempt at this stage as a ghost, or none if `attempt` is NULL. */
void presenter_race(Presenter *presenter, const Attempt *attempt, const char *name,
                    const void *state);
/* Frees any ghost. This must be done before the presenter is discarded. */
void presenter_remove_ghost(Presenter *presenter, const void *state);
/* Ends the sound, its caption and any animation, as for a pause. */
void presenter_silence(Presenter *presenter);

/* Draws the state `shown`. `settled` is the last final state, which may be the same one. */
void presenter_draw(Presenter *presenter, const void *shown, const void *settled, Nanos now,
                    Canvas *canvas);
/* Returns when the picture will next change without a new frame, or NEVER. */
Nanos presenter_due(const Presenter *presenter, Nanos now);

#endif
