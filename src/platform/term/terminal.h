/* The process's one terminal, as the screens use it: they show a canvas, and wait for input. */
#ifndef PROSPECTOR_PLATFORM_TERM_TERMINAL_H
#define PROSPECTOR_PLATFORM_TERM_TERMINAL_H

#include "base/clock.h"
#include "prefs/preferences.h"

typedef enum {
    INPUT_TIMEOUT,
    INPUT_KEY,
    INPUT_READABLE, /* The descriptor that was passed to terminal_wait is readable. */
    INPUT_REDRAW,   /* Draw the canvas again. Its size or display mode may have changed. */
    INPUT_AWAY,     /* The player may not be seeing the game. */
    INPUT_QUIT,     /* A signal, Ctrl-C or a lost connection. Every later wait returns it too. */
} InputKind;

typedef enum { AWAY_UNFOCUSED, AWAY_SILENT, AWAY_SUSPENDED } Absence;

typedef struct {
    InputKind kind;
    Key key;
    Nanos read_at; /* When the key was read. */
    Nanos lag;     /* How long before the key the picture that the player saw was sent. */
    Absence absence;
} Input;

/* The preferences must outlast the terminal. With `stdin_is_busy`, keys come from the controlling
 * terminal instead. */
bool terminal_open(const Preferences *preferences, bool stdin_is_busy, Problem *problem);
/* Call this when a preference that affects the display mode has changed. */
void terminal_restyle(void);
void terminal_close(void);

Canvas *terminal_canvas(void);

/* Sends the canvas. On a busy link it is sent later, as it then stands, by terminal_wait. */
void terminal_show(void);
void terminal_beep(void);
/* Returns whether the terminal reports the release of keys. */
bool terminal_has_releases(void);
/* Returns the longest recent delay between sending a picture and hearing that it was shown. */
Nanos terminal_worst_lag(void);

/* Waits for input, for the deadline, or for `fd` to be readable. `fd` may be -1. With a deadline of
 * NEVER, the process does not wake until something happens. */
Input terminal_wait(Nanos deadline, int fd);

#endif
