/* What all screens share: the player's preferences and files, the time, and the stack of screens.
 * The loop in platform/ keeps it up to date; a test can do the same with made-up time. */
#ifndef PROSPECTOR_UI_APP_H
#define PROSPECTOR_UI_APP_H

#include "play/session.h"
#include "replay/campaign.h"
#include "ui/messages.h"
#include "ui/screen.h"
#include "ui/stale_keys.h"
#include "ui/task.h"

/* What screens need to know of the terminal. */
typedef struct {
    int width, height;
    bool has_releases; /* it reports when a key is let go */
    Nanos worst_lag;   /* the most that a key has lately been behind its picture */
} TerminalFacts;

/* What an arcade does in its own way. It sets all of these. */
typedef struct {
    void *context;
    /* Adds the arcade's own rows to the main menu, before Settings. */
    void (*add_menu_rows)(Screen *menu, List *list);
    /* The main menu hands over its events and its waking, so that the greeting stays current. */
    void (*take_menu_event)(Screen *menu, const Event *event);
    Wake (*menu_wake)(const Screen *menu);
    /* See app_find_today. */
    int64_t (*find_today)(void *context, char date[static DATE_SIZE]);
    /* Returns today's game, new or resumed; or NULL, with the reason. */
    Session *(*start_daily)(void *context, const Game *game, Problem *problem);
    /* Opens the arcade's scores for one game. */
    void (*open_scores)(void *context, const Game *game);
    /* Says how the visitor's ranked try at today's game stands. It reads the disk. */
    Phrase (*describe_try)(void *context, const Game *game);

    const char *rules; /* for the main menu's help */
    /* The main menu shows these. The second is the message of the day, and may be empty. */
    Phrase greeting, message;
} ArcadeHooks;

struct App {
    Preferences preferences;
    Path settings_file;       /* the one that the Settings screen changes */
    bool preferences_changed; /* a screen sets this to have the display and sound set up again */

    SessionContext sessions;
    const ArcadeHooks *arcade; /* NULL on the player's own machine */

    Nanos now;
    Nanos active_at; /* the last key or click; a screen that is only watched moves it on itself */
    TerminalFacts terminal;
    Listener listener; /* for a presenter that is to be heard */
    bool muted;
    Messages messages;
    int campaign_failures[MAX_CAMPAIGN_STAGES]; /* since the program started, for each stage */

    Screen *screens;          /* the top of the stack */
    const Screen *last_shown; /* the last to receive EVENT_SHOWN */
    const Command *standard_commands;
    StaleKeys stale_keys;
    bool keeps_picture; /* a screen sets this when the event in hand needs no new picture */
    bool host_is_busy;  /* a game sets this for each picture while it cannot wake on time */
    bool quitting;
};

/* Has the default preferences, the user's own folders and no screen. */
App *app_create(void);
/* Closes any screens, prints the messages that were kept for the end, and frees the app. */
void app_destroy(App *app);

/* Gives the date of the newest daily games. Returns when the next come, in seconds since 1970. */
int64_t app_find_today(const App *app, char date[static DATE_SIZE]);

/* Whether the window is large enough. If it is not, screens are neither drawn nor given keys. */
static inline bool app_fits(const App *app)
{
    return app->terminal.width >= LEAST_WIDTH && app->terminal.height >= LEAST_HEIGHT;
}

#endif
