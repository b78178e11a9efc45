/* Plays a game at the keyboard, from its first card to its last. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_PLAY_H
#define PROSPECTOR_UI_SCREENS_PLAY_PLAY_H

#include "play/ghost_choice.h"
#include "ui/app.h"

typedef struct {
    /* The label of the row that leads back to the screen below, such as "Back to the campaign". It
     * must be a constant string. */
    const char *way_back;
    GhostChoice ghost; /* optional: whom to race. The play screen takes it over, and frees it. */

    /* Optional: is told of each game that is finished here, before its session is closed. */
    void (*on_finished)(Screen *opener, const Session *session);
    Screen *opener;
} PlayOptions;

/* Takes the session over. One that is new starts with the ready card, and a resumed one paused. */
void play_open(App *app, Session *session, PlayOptions options);

#endif
