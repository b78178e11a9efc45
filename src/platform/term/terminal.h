/* The terminal, as the screens see it: a canvas to show, and things to wait for. There is one. */
#ifndef PROSPECTOR_PLATFORM_TERM_TERMINAL_H
#define PROSPECTOR_PLATFORM_TERM_TERMINAL_H

#include "base/clock.h"
#include "prefs/preferences.h"

typedef enum {
    INPUT_TIMEOUT,
    INPUT_KEY,
    INPUT_READABLE, /* the caller's own descriptor */
    INPUT_REDRAW,   /* the canvas must be drawn afresh, and may have a new size or look */
    INPUT_AWAY,     /* the player may not be seeing the game */
    INPUT_QUIT,     /* a signal, Ctrl-C or a dropped link; every later wait says so too */
} InputKind;

typedef enum { AWAY_UNFOCUSED, AWAY_SILENT, AWAY_SUSPENDED } Absence;

typedef struct {
    InputKind kind;
    Key key;
    Nanos read_at; /* of a key */
    Nanos lag;     /* how much earlier the picture that the player then saw was sent */
    Absence absence;
} Input;

/* The preferences must outlast the terminal. With `stdin_is_busy`, keys come from the controlling
 * terminal instead. */
bool terminal_open(const Preferences *preferences, bool stdin_is_busy, Problem *problem);
/* Call when a preference for the look has changed. */
void terminal_restyle(void);
void terminal_close(void);

Canvas *terminal_canvas(void);

/* Sends the canvas now or, on a slow link, as it then stands when there is room. */
void terminal_show(void);
void terminal_beep(void);
bool terminal_has_releases(void);
/* The most that a key has lately been behind its picture. */
Nanos terminal_worst_lag(void);

/* `fd` may be -1. With a deadline of NEVER, the process does not wake until something happens. */
Input terminal_wait(Nanos deadline, int fd);

#endif
