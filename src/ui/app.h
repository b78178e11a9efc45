/* What every screen shares. A screen is a function with its own loop, which returns when it is
 * done or `quitting` is set. */
#ifndef PROSPECTOR_UI_APP_H
#define PROSPECTOR_UI_APP_H

#include "replay/meta.h"
#include "store/files.h"
#include "term/terminal.h"
#include "ui/preferences.h"

/* Keys this soon after a game's end were meant for the game. */
#define END_KEYS_IGNORED SECOND

typedef struct App App;

/* What a host imposes on its visitors. All of it may be left zeroed. */
typedef struct {
    char name[NAME_SIZE]; /* goes on scores without asking */
    Nanos idle_limit;
    void *context;
    /* Asked before each recording begins; false, with a reason, and the game is not saved. */
    bool (*may_record)(App *app, Problem *problem);
    /* Told which file is being played, or NULL when none is. */
    void (*playing)(App *app, const Game *game, const char *path);
} Hosting;

struct App {
    Preferences preferences;
    Path recordings, scores;
    Hosting hosting;
    Canvas *canvas;
    Bell bell;
    bool muted, quitting, warned_of_disk;
    Nanos key_at;
    uint64_t frames, late_frames; /* played, and run only when the next was due: a host's load */
    Problem notice;
    Nanos notice_until;
    Text parting; /* lines to say once the terminal is restored */
};

/* Default preferences and the user's own folders. For app_destroy. */
App *app_create(void);
bool app_open(App *app, bool stdin_is_busy, Problem *problem);
void app_destroy(App *app);

/* terminal_wait, with the bell rung on time and the idle limit kept. */
Input app_wait(App *app, Nanos deadline, int fd);

/* The key's code if the input is a press or a repeat, or else 0. */
int pressed(Input input);

bool app_fits(const App *app);

/* Shows the canvas with any notice on top or, in a window too small, the size that is needed. */
void app_show(App *app);

/* For a page that any key closes: shows it, and returns true if it is to be drawn again. */
bool app_show_page(App *app);

/* A notice stays on screen for a few seconds. A warning is also said on the way out. */
void app_notice(App *app, const char *text);
void app_warn(App *app, const Problem *warning);
void app_say_later(App *app, const char *text);

/* Lets a frame's sound be heard, and returns its caption, or NULL. */
const char *app_hear(App *app, Sound sound);
void app_hush(App *app);
void app_toggle_mute(App *app);

/* The keys and the key mode in force for a game. */
Keymap app_keymap(const App *app, const Game *game);
KeyMode app_key_mode(const App *app);

#endif
