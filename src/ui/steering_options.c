/* Settles the automatic choices of key mode and lag. */
#include "ui/steering_options.h"

/* Even a terminal on this machine takes a little time, which is not worth allowing for. */
#define LEAST_LAG (20 * MILLISECOND)

KeyMode app_key_mode(const App *app)
{
    KeyMode mode = (KeyMode)app->preferences.values[PREFER_KEYS];
    if (mode == KEYS_AUTO || mode == KEYS_HOLD) /* holding needs releases, however it was chosen */
        return app->terminal.has_releases ? KEYS_HOLD : KEYS_LATCH;
    return mode;
}

Nanos app_lag_allowed(const App *app, Nanos measured)
{
    int preferred = app->preferences.values[PREFER_LAG];
    if (preferred != AUTOMATIC)
        return preferred * MILLISECOND;
    return measured < LEAST_LAG ? 0 : earlier(measured, MOST_LAG);
}
