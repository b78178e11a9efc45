/* Waits, hands the event to the screens, and shows what they draw. */
#include "platform/loop.h"

#include "base/optional_libraries.h"
#include "platform/audio/sound_output.h"
#include "platform/term/signals.h"
#include "platform/term/terminal.h"
#include "ui/dispatch.h"

#define RETRY_WRITES_EVERY (2 * SECOND)

static SoundOutput sound;

static void warn_of_missing_libraries(App *app)
{
    const int *values = app->preferences.values;
    Problem problem;
    if (values[PREFER_SPEAKER] == true && !library_is_built_in(LIBRARY_AO, &problem))
        app_warn(app, &problem);
    if (values[PREFER_GRAPHICS] == true && !library_is_built_in(LIBRARY_PNG, &problem))
        app_warn(app, &problem);
}

static void note_terminal(App *app)
{
    const Canvas *canvas = terminal_canvas();
    app->terminal = (TerminalFacts){canvas->width, canvas->height, terminal_has_releases(),
                                    terminal_worst_lag()};
}

bool loop_open(App *app, bool stdin_is_busy, Problem *problem)
{
    if (!terminal_open(&app->preferences, stdin_is_busy, problem))
        return false;
    app->now = app->active_at = clock_now();
    note_terminal(app);
    sound = (SoundOutput){.app = app};
    sound_output_set_up(&sound);
    app->listener = (Listener){sound_output_hear, &sound};
    app->sessions.store.keep = (size_t)app->preferences.values[PREFER_KEEP];
    warn_of_missing_libraries(app);
    retry_earlier_failed_writes(&app->sessions);
    return true;
}

void loop_close(void)
{
    sound_output_close(&sound);
    terminal_close();
}

typedef struct {
    Nanos idle_limit;
    Nanos counted_from; /* the activity that the idle limit was last set by */
    Nanos retry_writes_at;
} Duties;

/* Returns when the player will have been idle for too long, or NEVER. */
static Nanos keep_idle_limit(App *app, Duties *duties, Nanos now)
{
    if (!duties->idle_limit)
        return NEVER;
    Nanos idle_at = app->active_at + duties->idle_limit;
    /* A visitor who reads nothing leaves the process stuck in a write, where only a signal helps.
     */
    if (duties->counted_from != app->active_at)
        signals_quit_after(duties->idle_limit + SECOND);
    duties->counted_from = app->active_at;
    if (now >= idle_at) {
        app_say_later(app, "no key was pressed for longer than this host allows; goodbye");
        signals_quit_now();
        app->quitting = true;
    }
    return idle_at;
}

/* Returns when to try again, or NEVER. */
static Nanos retry_writes(App *app, Duties *duties, Nanos now)
{
    if (app->sessions.retries.count > 0 && now >= duties->retry_writes_at) {
        retry_failed_writes(&app->sessions, false);
        duties->retry_writes_at = now + RETRY_WRITES_EVERY;
    }
    return app->sessions.retries.count > 0 ? duties->retry_writes_at : NEVER;
}

/* Waits for what the screens want. The bell and the other duties go on meanwhile, unseen. */
static Event next_event(App *app, Duties *duties)
{
    for (;;) {
        Nanos now = clock_now();
        if (bell_rings(&sound.bell, now))
            terminal_beep();
        Nanos due = earlier(keep_idle_limit(app, duties, now), retry_writes(app, duties, now));
        if (app->quitting)
            return (Event){.kind = EVENT_QUIT};
        Wake wake = app_wake(app);
        Event event = terminal_wait(earlier(earlier(due, bell_due(&sound.bell)), wake.at), wake.fd);
        if (event.kind != EVENT_NONE || clock_now() >= wake.at)
            return event;
    }
}

void loop_run(App *app, Nanos idle_limit)
{
    Duties duties = {.idle_limit = idle_limit};
    for (Event event = {.kind = EVENT_NONE};; event = next_event(app, &duties)) {
        note_terminal(app);
        app_take_event(app, &event, clock_now());
        if (!app->screens)
            return;
        if (app->preferences_changed) {
            app->preferences_changed = false;
            terminal_restyle();
            sound_output_set_up(&sound);
        }
        if (app->messages.to_copy.length > 0) {
            terminal_copy(&app->messages.to_copy);
            text_free(&app->messages.to_copy);
        }
        if (!app->keeps_picture) {
            app_draw(app, terminal_canvas());
            terminal_show(app->host_is_busy);
        }
    }
}
