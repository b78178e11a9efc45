/* The three calls by which a loop, or a test, drives the stack of screens. */
#ifndef PROSPECTOR_UI_DISPATCH_H
#define PROSPECTOR_UI_DISPATCH_H

#include "ui/app.h"

/* Gives the event to the top screen, and then wakes the screens whose time has come. Afterwards
 * `app->screens` is NULL if the program should end. */
void app_take_event(App *app, const Event *event, Nanos now);

/* Draws the top screen with its bottom line, and any notice. */
void app_draw(App *app, Canvas *canvas);

/* What the screens are waiting for. If several have a descriptor, it is that of the highest. */
Wake app_wake(const App *app);

#endif
