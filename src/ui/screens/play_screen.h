/* The loop of play: keys in, pictures out, and the pause menu. It runs one life or level. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_SCREEN_H
#define PROSPECTOR_UI_SCREENS_PLAY_SCREEN_H

#include "ui/app.h"

typedef enum { BEGIN_AT_A_KEY, BEGIN_SOON, BEGIN_PAUSED } Beginning;

typedef enum {
    PLAY_GOES_ON,
    PLAY_FRESH_START, /* the next life or level is ready */
    PLAY_OVER,
    PLAY_GIVEN_UP,
    PLAY_LEFT, /* unfinished, for the title or for good */
} PlayExit;

typedef struct {
    App *app;
    Session *session;
    const char *way_back;        /* optional; where leaving leads, if not to the title */
    const char *card_note;       /* optional: a line for the card before play */
    const char *const *card_aim; /* optional: three lines for it */
    Nanos starts_at;             /* optional: play begins then, and no key brings that forward */
    void (*before_picture)(void *context); /* optional */
    void *context;
    bool had_key; /* in the last life; if not, it may have had no player either */

    Keymap keymap;
    Hint hint, menu_key, hurry_key, forfeit_key;
    PlayExit exit_reason;
    Nanos ready_until; /* 0 once the card has gone */
    int stale_key;     /* that ended the stage, or 0 */
    GhostRace last_race;
} PlayScreen;

PlayScreen play_screen_create(App *app, Session *session);
/* Returns with the session halted. */
PlayExit play_screen_run(PlayScreen *play, Beginning beginning);

#endif
