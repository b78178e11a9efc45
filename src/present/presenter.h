/* Turns a game's states into what is seen and heard: the camera, captions, animations and sound.
 *
 * Playing, watching, the title's demo, network matches and exports all show games through it.
 * Nothing here changes a state, and it reads no clock. */
#ifndef PROSPECTOR_PRESENT_PRESENTER_H
#define PROSPECTOR_PRESENT_PRESENTER_H

#include "present/ghost.h"

typedef struct {
    void (*hear)(void *context, SoundCue cue); /* optional; called for each frame */
    void *context;
} Listener;

typedef struct {
    const Game *game;
    const Meta *meta;
    View view; /* its owner may choose the seat, the hint and the like */
    Listener listener;
    Nanos pace; /* if not 0, a turn's animation is fitted into this time */
    Nanos linger, lingers_until;
    char caption[24];
    Ghost ghost;
} Presenter;

/* Starts on a game, keeping the listener, the pace and the hint. The meta must outlast it. */
void presenter_start(Presenter *presenter, const Game *game, const Meta *meta, const void *state,
                     int seat);
/* A frame has run, and is both to be shown and final. */
void presenter_frame(Presenter *presenter, const void *state, Controls controls, Nanos now);
/* The same in two parts, for a game that is shown ahead of its final frames. */
void presenter_follow(Presenter *presenter, const void *state);
void presenter_announce(Presenter *presenter, const void *state, Controls controls, Nanos now);
/* The state has not followed from the last one shown. */
void presenter_jump(Presenter *presenter, const void *state);
/* Shows another try at this stage beside the game. It must be ended, with NULL, in any case. */
void presenter_race(Presenter *presenter, const Attempt *attempt, const char *name,
                    const void *state);
/* Ends the sound, its caption and any animation, as for a pause. */
void presenter_silence(Presenter *presenter);

/* `settled` is the last final state, which may be the one that is shown. */
void presenter_draw(Presenter *presenter, const void *shown, const void *settled, Nanos now,
                    Canvas *canvas);
/* When the picture next changes with no new frame, or NEVER. */
Nanos presenter_due(const Presenter *presenter, Nanos now);

#endif
