/* How keys steer on this terminal, given what the player prefers. */
#ifndef PROSPECTOR_UI_STEERING_OPTIONS_H
#define PROSPECTOR_UI_STEERING_OPTIONS_H

#include "ui/app.h"

/* The key mode in force, which is never KEYS_AUTO. */
KeyMode app_key_mode(const App *app);
/* How much of a measured lag to allow for. */
Nanos app_lag_allowed(const App *app, Nanos measured);

#endif
