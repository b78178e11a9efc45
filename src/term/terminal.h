/* The terminal, as the screens see it: a canvas to show, and things to wait for. There is one. */
#ifndef PROSPECTOR_TERM_TERMINAL_H
#define PROSPECTOR_TERM_TERMINAL_H

#include "base/clock.h"
#include "term/keys.h"
#include "term/screen.h"

typedef enum {
    INPUT_TIMEOUT,
    INPUT_KEY,
    INPUT_READABLE, /* the caller's own descriptor */
    INPUT_REDRAW,   /* the canvas is blank, and may have a new size */
    INPUT_AWAY,     /* the player may not be seeing the game: no focus, no answers, or suspended */
    INPUT_QUIT,     /* a signal, Ctrl-C or a dropped link; every later wait says so too */
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
} Input;

/* An answer that is late by `patience` gives INPUT_AWAY. With `stdin_is_busy`, keys come from the
 * controlling terminal instead. */
bool terminal_open(LookChoice choice, Nanos patience, bool stdin_is_busy, Problem *problem);
void terminal_close(void);

Canvas *terminal_canvas(void);

/* Sends the canvas now or, on a slow link, as it then stands when there is room. */
void terminal_show(void);
void terminal_beep(void);
bool terminal_has_releases(void);

/* `fd` may be -1. With a deadline of NEVER, the process does not wake until something happens. */
Input terminal_wait(Nanos deadline, int fd);

#endif
