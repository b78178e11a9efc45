/* What a screen is, and the stack that screens stand on.
 *
 * A screen takes events, draws on a canvas, and says when it next needs waking. It never waits, and
 * it reads neither the clock nor the terminal: the time is `app->now`. Each kind of screen has a
 * ScreenType, and a struct of its own whose first member is a Screen. */
#ifndef PROSPECTOR_UI_SCREEN_H
#define PROSPECTOR_UI_SCREEN_H

#include "prefs/keymap.h"
#include "ui/event.h"
#include "ui/widgets/list.h"

typedef struct App App;

/* A row of a screen's table of commands. The table gives the screen's keys, its bottom line, its
 * help and the places that can be clicked. */
typedef struct {
    int key; /* the key that runs it; or 0, and then `action` gives the keys */
    const char
        *label; /* a word or two; neighbours with one label share a place on the bottom line */
    const char *help;            /* a sentence, for the help and the menu of commands */
    void (*run)(Screen *screen); /* without it, take_event receives the key, even for a click */
    bool (*is_available)(const Screen *screen); /* optional; without it, always */
    Action action;
    bool repeats;   /* holding the key runs it again and again */
    bool help_only; /* it is left off the bottom line */
} Command;

typedef struct {
    const char *name;        /* as the player knows the screen, such as "Main menu" */
    const char *about;       /* optional: the first paragraph of its help */
    const Command *commands; /* optional; ends with a zeroed row; overrides a standard command */

    /* Adds the screen's rows to its list. Optional. It runs after every event, so it must not read
     * the disk: do that on EVENT_SHOWN. */
    void (*fill)(Screen *screen, List *list);
    /* Receives every event that no command and no row has taken. Optional. */
    void (*take_event)(Screen *screen, const Event *event);
    void (*draw)(Screen *screen, Canvas *canvas); /* the canvas is clear */
    Wake (*wake)(const Screen *screen);           /* optional; without it, never */
    void (*release)(Screen *screen);              /* optional: saves and frees what it holds */

    bool is_overlay;    /* it is drawn over the nearest screen below that is not one */
    bool keeps_running; /* it is woken even while other screens cover it */
    bool has_own_keys;  /* it has no standard commands, and no key stands in for another */
    /* Its picture has a place for key_bar_text(), so no bottom line is drawn for it. */
    bool draws_key_bar;
} ScreenType;

enum { MAX_SCREEN_COMMANDS = 40 };

/* The bottom line as it was last drawn, kept so that a click can be matched to a command. */
typedef struct {
    char text[256]; /* with the keys in brackets, as in "[Esc] Back" */
    int length;     /* in characters */
    struct {
        int end; /* the target reaches from the end of the one before to this character */
        const Command *command;
    } targets[MAX_SCREEN_COMMANDS];
    int target_count;
    Rect area;
} KeyBar;

struct Screen {
    const ScreenType *type;
    App *app;
    const Game *game; /* optional: the game whose keys are in force */
    List list;
    KeyBar key_bar;
    Screen *below;
    bool is_help; /* it is the help for another screen, and so has none of its own */
    bool is_closed;
};

/* Puts a new screen on top, and returns it. `size` is that of the screen's own struct, which is
 * zeroed. The screen receives EVENT_SHOWN before it is first drawn. */
void *screen_open(App *app, const ScreenType *type, size_t size) __attribute__((returns_nonnull));

/* Closes a screen and all that are above it. They are released once the present event has been
 * handled, so their memory stays valid until then. To replace a screen, close it and open another.
 */
void screen_close(Screen *screen);
/* Closes all that are above a screen, so that it is on top. */
void screen_close_above(Screen *screen);
void screens_close_all(App *app);

/* The highest screen that is open, or NULL. */
Screen *screens_top(const App *app);

/* Releases and frees the closed screens, from the top down. Returns whether there were any. */
bool screens_remove_closed(App *app);

#endif
