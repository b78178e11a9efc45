/* The things that can happen to a screen: a key, a click, or the passing of time. */
#ifndef PROSPECTOR_UI_EVENT_H
#define PROSPECTOR_UI_EVENT_H

#include "base/clock.h"
#include "prefs/key.h"

typedef enum {
    EVENT_NONE, /* only time has passed; screens never receive this */
    EVENT_KEY,
    EVENT_MOUSE,
    EVENT_WAKE,            /* the time or the descriptor that the screen asked for is ready */
    EVENT_SHOWN,           /* the screen has come to the top, for the first time or again */
    EVENT_DISPLAY_CHANGED, /* the window's size or the terminal's abilities are different */
    EVENT_AWAY,            /* the player may not be seeing the screen */
    EVENT_READABLE,        /* a screen's descriptor has input; the screen receives EVENT_WAKE */
    EVENT_QUIT,            /* Ctrl-C, a signal or a dropped link; every screen is closed */
} EventKind;

typedef enum {
    MOUSE_PRESS, /* the main button, or a finger */
    MOUSE_DRAG,
    MOUSE_RELEASE,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
} MouseAction;

typedef struct {
    MouseAction action;
    int x, y; /* a cell of the canvas */
} Mouse;

typedef enum { AWAY_UNFOCUSED, AWAY_SILENT, AWAY_SUSPENDED } Absence;

typedef struct {
    EventKind kind;
    Key key;
    Mouse mouse;
    Nanos read_at; /* when the key or click arrived */
    Nanos lag;     /* how long before that the picture that the player saw was sent */
    Absence absence;
} Event;

/* What a screen is waiting for, besides the player. */
typedef struct {
    Nanos at; /* or NEVER */
    int fd;   /* a descriptor that may become readable, or -1 */
} Wake;

static inline Wake wake_at(Nanos time)
{
    return (Wake){time, -1};
}

/* The key's code if the event is a press or a repeat, and otherwise 0. */
static inline int event_pressed_key(const Event *event)
{
    return event->kind == EVENT_KEY && event->key.stroke != STROKE_RELEASE ? event->key.code : 0;
}

static inline bool event_is_click(const Event *event)
{
    return event->kind == EVENT_MOUSE && event->mouse.action == MOUSE_PRESS;
}

/* -1 for the wheel turned up, 1 for down, and 0 for any other event. */
static inline int event_wheel(const Event *event)
{
    if (event->kind != EVENT_MOUSE)
        return 0;
    return (event->mouse.action == MOUSE_WHEEL_DOWN) - (event->mouse.action == MOUSE_WHEEL_UP);
}

#endif
