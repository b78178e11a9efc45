/* What the results card looks like. */
#ifndef PROSPECTOR_UI_SCREENS_RESULTS_PICTURE_H
#define PROSPECTOR_UI_SCREENS_RESULTS_PICTURE_H

#include "play/session.h"
#include "prefs/keymap.h"

typedef struct {
    Session *session;
    bool ends_game;
    const char *onward; /* what going on leads to, in a few words */
    GhostRace race;     /* as the stage ended; its ghost is not looked at */
    int stale_key;      /* may still be repeating from play, and is passed over until it stops */
    bool is_visit;      /* going on is the only way out */
} Results;

/* Each choice is a marked key, a tab, and what it does. */
void results_draw(Canvas *canvas, const Results *results, const Hint *choices, int count);

#endif
