/* The duties that go on behind every screen. */
#include "ui/app.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/optional_libraries.h"
#include "platform/term/signals.h"
#include "prefs/settings_file.h"
#include "ui/widgets/panel.h"

#include <stdlib.h>
#include <string.h>

#define NOTICE_TIME (2 * SECOND)
#define NOTICE_TIME_A_LETTER (40 * MILLISECOND)
#define LEAST_LAG (20 * MILLISECOND) /* a terminal on this machine takes a little time too */
#define DEBTS_EVERY (2 * SECOND)
#define BUSY_SHOWN_AFTER (200 * MILLISECOND)
#define BUSY_SHOWN_EVERY (100 * MILLISECOND)

/* The sound device of a server belongs to nobody who is playing. */
static bool wants_speaker(const App *app)
{
    const int *values = app->preferences.values;
    bool remote = getenv("SSH_CONNECTION") || getenv("SSH_CLIENT") || getenv("SSH_TTY");
    return values[PREFER_SOUND] != SOUND_OFF && !app->is_hosted &&
           (values[PREFER_SPEAKER] == AUTOMATIC ? !remote : values[PREFER_SPEAKER]);
}

void app_choose_sound(App *app)
{
    (wants_speaker(app) ? speaker_open : speaker_close)(&app->speaker);
}

static void hear(void *context, SoundCue cue)
{
    App *app = context;
    Nanos now = clock_now();
    if (app->muted || app->preferences.values[PREFER_SOUND] == SOUND_OFF)
        cue = (SoundCue){.sound.effect = EFFECT_NONE, .cuts_short = true};
    bool played = speaker_play(&app->speaker, cue, app->preferences.values[PREFER_VOLUME], now);
    bell_hear(&app->bell, cue.sound,
              played ? SOUND_OFF : (SoundLevel)app->preferences.values[PREFER_SOUND], now);
}

static void warn(void *context, const Problem *warning)
{
    app_warn(context, warning);
}

/* Short work is left alone, so that it shows nothing and takes no keys. */
static bool show_progress(void *context, uint64_t done, uint64_t total)
{
    App *app = context;
    Nanos now = clock_now();
    app->busy_since = app->busy_since ? app->busy_since : now;
    if (!app->canvas || now < app->busy_since + BUSY_SHOWN_AFTER ||
        now < app->busy_shown_at + BUSY_SHOWN_EVERY)
        return !app->quitting;
    app->busy_shown_at = now;
    draw_progress(app->canvas, done, total);
    app_show(app);
    for (Input input; !app->quitting && (input = terminal_wait(0, -1)).kind != INPUT_TIMEOUT;) {
        app->quitting = input.kind == INPUT_QUIT;
        if (pressed(input) == K_ESCAPE)
            return false;
    }
    return !app->quitting;
}

App *app_create(void)
{
    App *app = allocate(sizeof *app);
    preferences_init(&app->preferences);
    app->settings_file = settings_file_path();
    app->listener = (Listener){hear, app};
    app->on_progress = (ProgressCallback){show_progress, app};
    player_store_init(&app->sessions.store);
    app->sessions.store.on_progress = &app->on_progress;
    app->sessions.store.warn = warn;
    app->sessions.store.context = app;
    return app;
}

void app_note_activity(App *app)
{
    app->key_at = clock_now();
    if (app->idle_limit) /* a visitor who reads nothing leaves us stuck in a write, not waiting */
        signals_quit_after(app->idle_limit + SECOND);
}

static void warn_of_missing_libraries(App *app)
{
    Problem problem;
    if (app->preferences.values[PREFER_SPEAKER] == true &&
        !library_is_built_in(LIBRARY_AO, &problem))
        app_warn(app, &problem);
    if (app->preferences.values[PREFER_GRAPHICS] == true &&
        !library_is_built_in(LIBRARY_PNG, &problem))
        app_warn(app, &problem);
}

bool app_open(App *app, bool stdin_is_busy, Problem *problem)
{
    if (!terminal_open(&app->preferences, stdin_is_busy, problem))
        return false;
    app->canvas = terminal_canvas();
    app->sessions.store.keep = (size_t)app->preferences.values[PREFER_KEEP];
    app_note_activity(app);
    app_choose_sound(app);
    warn_of_missing_libraries(app);
    retry_earlier_failed_writes(&app->sessions);
    return true;
}

void app_destroy(App *app)
{
    app->canvas = NULL;
    speaker_close(&app->speaker);
    retry_failed_writes(&app->sessions, true);
    terminal_close();
    for (char *line = app->parting.data, *end; line && (end = strchr(line, '\n')); line = end + 1)
        print_message("%.*s", (int)(end - line), line);
    text_free(&app->parting);
    preferences_free(&app->preferences);
    free(app);
}

/* Returns when there is next something to do. */
static Nanos do_duties(App *app, Nanos now)
{
    Nanos idle_at = app->idle_limit ? app->key_at + app->idle_limit : NEVER;
    if (bell_rings(&app->bell, now))
        terminal_beep();
    if (!app->quitting && now >= idle_at) {
        app_say_later(app, "no key was pressed for longer than this host allows; goodbye");
        signals_quit_now();
        app->quitting = true;
    }
    if (app->sessions.retries.count > 0 && now >= app->retry_writes_at) {
        retry_failed_writes(&app->sessions, false);
        app->retry_writes_at = now + DEBTS_EVERY;
    }
    Nanos due = earlier(idle_at, bell_due(&app->bell));
    due = earlier(due, app->sessions.retries.count > 0 ? app->retry_writes_at : NEVER);
    return earlier(due, app->notice_until ? app->notice_until : NEVER);
}

Input app_wait(App *app, Nanos deadline, int fd)
{
    app->busy_since = 0;
    for (;;) {
        Nanos now = clock_now(), duties_due = do_duties(app, now);
        if (app->quitting)
            return (Input){.kind = INPUT_QUIT};
        if (app->notice_until && now >= app->notice_until) {
            app->notice_until = 0;
            return (Input){.kind = INPUT_REDRAW};
        }
        Input input = terminal_wait(earlier(deadline, duties_due), fd);
        Key *key = &input.key;
        app->quitting = input.kind == INPUT_QUIT;
        if (input.kind == INPUT_KEY)
            app_note_activity(app);
        /* A letter of another alphabet is the key in its place, unless it is bound itself. */
        if (key->code >= K_FIRST_BEYOND_ASCII && key->base &&
            !keymap_find(&app->preferences.keymap, key->code).chosen)
            key->code = key->base;
        if (input.kind != INPUT_TIMEOUT || clock_now() >= deadline)
            return input;
    }
}

int pressed(Input input)
{
    return input.kind == INPUT_KEY && input.key.stroke != STROKE_RELEASE ? input.key.code : 0;
}

int freshly_pressed(Input input)
{
    return input.key.stroke == STROKE_PRESS ? pressed(input) : 0;
}

uint32_t typed(Input input)
{
    return input.kind == INPUT_KEY && input.key.stroke != STROKE_RELEASE ? input.key.text : 0;
}

bool app_fits(const App *app)
{
    return app->canvas->width >= LEAST_WIDTH && app->canvas->height >= LEAST_HEIGHT;
}

void app_show(App *app)
{
    Canvas *canvas = app->canvas;
    canvas_unclip(canvas);
    if (!app_fits(app)) {
        Problem message;
        problem_set(&message, "Window too small: need %dx%d, have %dx%d", LEAST_WIDTH, LEAST_HEIGHT,
                    canvas->width, canvas->height);
        canvas_clear(canvas);
        draw_wrapped(canvas, canvas_bounds(canvas), (Style){INK_WHITE, INK_BLACK}, message.text);
    } else if (app->notice_until) {
        int width = min_int(canvas->width, min_int(utf8_length(app->notice.text) + 1, 78));
        Rect area = {(canvas->width - width) / 2, 1, width, 6};
        draw_wrapped(canvas, area, (Style){INK_BLACK, INK_LEMON}, app->notice.text);
    }
    terminal_show();
}

bool app_show_page(App *app)
{
    app_show(app);
    Input input = app_wait(app, NEVER, -1);
    return !app->quitting && !freshly_pressed(input);
}

void app_notice(App *app, const char *text)
{
    problem_set(&app->notice, "%s", text);
    app->notice_until = clock_now() + NOTICE_TIME + NOTICE_TIME_A_LETTER * (Nanos)strlen(text);
}

void app_say_later(App *app, const char *text)
{
    if (!strstr(text_string(&app->parting), text))
        text_printf(&app->parting, "%s\n", text);
}

void app_warn(App *app, const Problem *warning)
{
    if (!strstr(text_string(&app->parting), warning->text))
        app_notice(app, warning->text);
    app_say_later(app, warning->text);
}

void app_silence(App *app)
{
    hear(app, (SoundCue){.sound.effect = EFFECT_NONE, .cuts_short = true});
}

void app_toggle_mute(App *app)
{
    if (app->preferences.values[PREFER_SOUND] == SOUND_OFF)
        app->preferences.values[PREFER_SOUND] = SOUND_EVENTS;
    else
        app->muted = !app->muted;
    app_choose_sound(app);
    app_silence(app);
    app_notice(app, app->muted ? "Sound muted" : "Sound on");
}

KeyMode app_key_mode(const App *app)
{
    KeyMode mode = (KeyMode)app->preferences.values[PREFER_KEYS];
    if (mode == KEYS_AUTO || mode == KEYS_HOLD) /* holding needs releases, however it was chosen */
        return terminal_has_releases() ? KEYS_HOLD : KEYS_LATCH;
    return mode;
}

Nanos app_lag_allowed(const App *app, Nanos measured)
{
    int preferred = app->preferences.values[PREFER_LAG];
    if (preferred != AUTOMATIC)
        return preferred * MILLISECOND;
    return measured < LEAST_LAG ? 0 : earlier(measured, MOST_LAG);
}
