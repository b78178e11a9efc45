/* What every screen shares. A screen is a function with its own loop, which returns when it is
 * done or `quitting` is set. Whatever goes on behind all screens is done in app_wait. */
#ifndef PROSPECTOR_UI_APP_H
#define PROSPECTOR_UI_APP_H

#include "platform/audio/speaker.h"
#include "platform/term/terminal.h"
#include "play/session.h"
#include "play/throttle.h"
#include "present/bell.h"

/* Keys this soon after a game's end were meant for the game. */
#define END_KEYS_IGNORED SECOND

/* What a host does its own way. It sets all of these, or none. */
typedef struct {
    void *context;
    /* Today's game, new or resumed; or NULL, with the reason. */
    Session *(*start_daily)(void *context, const Game *game, Problem *problem);
    void (*show_scores)(void *context, const Game *game);
} ScreenHooks;

typedef struct {
    Preferences preferences;
    Path settings_file; /* that the settings screen changes */
    SessionContext sessions;
    Nanos idle_limit; /* a host's; 0 for none */
    bool is_hosted;   /* the machine is not the player's, whatever their settings say */
    ScreenHooks host;

    Canvas *canvas;
    Throttle throttle; /* of a host's games */
    Bell bell;
    Speaker speaker;
    Listener listener;            /* for a presenter that is to be heard */
    ProgressCallback on_progress; /* for long work: shows how far it is, and lets it be stopped */
    bool muted, quitting;
    Nanos key_at, busy_since, busy_shown_at, retry_writes_at;
    Problem notice;
    Nanos notice_until; /* 0 if there is none */
    Text parting;       /* lines to say once the terminal is restored */
} App;

/* Default preferences and the user's own folders. For app_destroy. */
App *app_create(void);
bool app_open(App *app, bool stdin_is_busy, Problem *problem);
void app_destroy(App *app);

/* terminal_wait, which meanwhile rings the bell, takes notices down, offers the disk what it is
 * owed, and keeps the idle limit. */
Input app_wait(App *app, Nanos deadline, int fd);
/* The key's code if the input is a press or a repeat, or else 0. */
int pressed(Input input);
/* The same, but not for a repeat. */
int freshly_pressed(Input input);
/* The character that is typed or pasted, or 0. */
uint32_t typed(Input input);

bool app_fits(const App *app);
/* Shows the canvas with any notice on top or, in a window too small, the size that is needed. */
void app_show(App *app);
/* For a page that any key closes: shows it, and returns true if it is to be drawn again. */
bool app_show_page(App *app);
/* A notice stays on screen for a few seconds. A warning is also said on the way out. */
void app_notice(App *app, const char *text);
void app_warn(App *app, const Problem *warning);
void app_say_later(App *app, const char *text);

/* Call when a preference for sound has changed. */
void app_choose_sound(App *app);
void app_silence(App *app);
void app_toggle_mute(App *app);
/* The key mode in force, which is never KEYS_AUTO. */
KeyMode app_key_mode(const App *app);

/* How much of a measured lag to allow for. */
Nanos app_lag_allowed(const App *app, Nanos measured);
/* Puts the idle limit off, as a key does. */
void app_note_activity(App *app);

#endif
