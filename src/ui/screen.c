/* Opening and closing screens. */
#include "ui/screen.h"

#include "base/memory.h"
#include "ui/app.h"

#include <stdlib.h>

void *screen_open(App *app, const ScreenType *type, size_t size)
{
    Screen *screen = allocate(size);
    *screen = (Screen){.type = type, .app = app, .below = app->screens};
    app->screens = screen;
    return screen;
}

void screen_close_above(Screen *screen)
{
    for (Screen *above = screen->app->screens; above != screen; above = above->below)
        above->is_closed = true;
}

void screen_close(Screen *screen)
{
    screen_close_above(screen);
    screen->is_closed = true;
}

void screens_close_all(App *app)
{
    for (Screen *screen = app->screens; screen; screen = screen->below)
        screen->is_closed = true;
}

Screen *screens_top(const App *app)
{
    Screen *screen = app->screens;
    while (screen && screen->is_closed)
        screen = screen->below;
    return screen;
}

/* Takes the highest closed screen off the stack, or returns NULL. */
static Screen *take_closed(App *app)
{
    Screen **place = &app->screens;
    while (*place && !(*place)->is_closed)
        place = &(*place)->below;
    Screen *closed = *place;
    if (closed)
        *place = closed->below;
    return closed;
}

bool screens_remove_closed(App *app)
{
    bool removed = false;
    for (Screen *screen; (screen = take_closed(app)); removed = true) {
        if (app->last_shown == screen)
            app->last_shown = NULL;
        if (screen->type->release)
            screen->type->release(screen);
        list_clear(&screen->list);
        free(screen);
    }
    return removed;
}
