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

    /* The player came for this one stage, as from the editor, so no other is offered after it. */
    bool is_one_stage_only;

    /* Optional: makes the game a race, which is one try at one stage. */
    struct {
        Nanos starts_at;  /* play begins then, and no key brings that forward; 0 if it is no race */
        const char *note; /* for the ready card; it must outlast the screen */
        /* Is called before each picture, to put the rivals into the session's view. */
        void (*before_picture)(Screen *opener, Session *session);
        /* Is called once, however the race ends, just before the session is closed. There is no
         * end card: the play screen closes, and the opener shows the result. */
        void (*on_leaving)(Screen *opener, Session *session);
    } race;
} PlayOptions;

/* Takes the session over. One that is new starts with the ready card, and a resumed one paused. */
void play_open(App *app, Session *session, PlayOptions options);

#endif
