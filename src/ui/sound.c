/* Stopping and muting the sound. */
#include "ui/sound.h"

#include "ui/app.h"

void sound_stop(const App *app)
{
    if (app->listener.hear)
        app->listener.hear(app->listener.context,
                           (SoundCue){.sound.effect = EFFECT_NONE, .cuts_short = true});
}

void sound_toggle(Screen *screen)
{
    App *app = screen->app;
    if (app->preferences.values[PREFER_SOUND] == SOUND_OFF) {
        app->preferences.values[PREFER_SOUND] = SOUND_EVENTS;
        app->preferences_changed = true;
    } else {
        app->muted = !app->muted;
    }
    sound_stop(app);
    app_notice(app, app->muted ? "The sound is off." : "The sound is on.");
}
