/* How a game's state is to be drawn. Nothing here is part of the state or its hash. */
#ifndef PROSPECTOR_GAMES_VIEW_H
#define PROSPECTOR_GAMES_VIEW_H

#include "games/controls.h"

#include <stdbool.h>
#include <stdint.h>

/* An aid helps a player to find the way. The host of a match may turn each one off. */
typedef enum { AID_CHART, AID_HOMING, AID_HEARING, AIDS } Aid;

/* What the viewer has chosen to see. */
typedef struct {
    bool split; /* whether the next seat is shown too */
    bool whole_map;
    bool is_scenery;   /* the picture only decorates a menu, so nothing in it is labelled */
    bool small_map;    /* drawn over the picture, when there is no room beside it */
    int insight;       /* which creature's way of thinking is shown, from 1; or 0 for none */
    unsigned aids_off; /* a bit for each Aid */
} ViewOptions;

enum { VIEW_MEMORY = 48 };

/* What a game's drawing code remembers from one frame to the next. */
typedef struct {
    bool placed;                 /* false makes the camera jump to the player, and not scroll */
    int position, sliding;       /* where the camera is, and which way it is scrolling */
    uint8_t memory[VIEW_MEMORY]; /* each game uses this in its own way */
} ViewCamera;

/* The names of keys, written as in "[Esc]". They are NULL when nobody is playing. */
typedef struct {
    const char *menu, *hurry, *forfeit;
} KeyHints;

/* Words for the picture to show where it has room. Any of them may be NULL. */
typedef struct {
    const char *hint; /* says what a few keys do */
    /* Optional, and used instead of `hint`. The picture calls it with the columns that it has for
     * the hint, which are enough for "Esc Pause  ? Help". */
    const char *(*fit_hint)(void *context, int columns);
    void *hint_context;
    const char *caption; /* describes the sound that is playing */
    const char *tip;     /* is shown when there is nothing more urgent to say */
    KeyHints keys;
    const char *names[MAX_SEATS];
    bool player_is_new; /* a new player is shown the game's own tips */
} ViewText;

/* What the state does not say about how far the game has got. */
typedef struct {
    int remaining_ms;     /* how much of the turn's animation (Outcome.linger_ms) is left */
    const void *settled;  /* if not NULL, the last state that can no longer change */
    bool has_ended;       /* the game has ended, whether by its rules or not */
    bool single_stage;    /* it is one try at one stage, so lives and levels mean nothing */
    uint64_t frame_limit; /* the frame at which the game is stopped, or 0 */
} ViewProgress;

/* A ghost is an earlier try at the same stage, which is shown beside this one. */
typedef struct {
    const void *ghost; /* its state, or NULL */
    const char *name;
    int frames_behind; /* how far the player is behind the ghost; negative if ahead */
} GhostRace;

/* Other people who are playing the same stage now, each in a game of their own. */
typedef struct {
    int count;
    struct {
        const void *state;
        char badge; /* the character that tells this rival from the others */
    } rivals[MAX_SEATS];
    const char *standing; /* as "2nd of 4"; NULL if there is no such race */
} LiveRace;

/* What the player is racing against. */
typedef struct {
    uint64_t best_frames; /* the time to beat, or 0 */
    GhostRace ghost_race;
    LiveRace live_race;
} ViewRivals;

/* A zeroed View is valid: it shows the first seat, with the camera on the player. */
typedef struct {
    int seat; /* whose game is shown */
    ViewOptions options;
    ViewCamera camera;
    ViewText text;
    ViewProgress progress;
    ViewRivals rivals;
} View;

#endif
