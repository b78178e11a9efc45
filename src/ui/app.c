#include "ui/app.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "store/scores.h"
#include "ui/panel.h"

#include <stdlib.h>
#include <string.h>

#define NOTICE_TIME (2 * SECOND)
#define NOTICE_TIME_A_LETTER (40 * MILLISECOND)

App *app_create(void)
{
    App *app = allocate(sizeof *app);

    preferences_init(&app->preferences);
    app->recordings = path_of("%s/games", data_folder().text);
    app->scores = scores_folder();
    return app;
}

bool app_open(App *app, bool stdin_is_busy, Problem *problem)
{
    app->canvas = terminal_canvas();
    app->key_at = clock_now();
    return terminal_open(app->preferences.look, app->preferences.pause_after, stdin_is_busy,
                         problem);
}

void app_destroy(App *app)
{
    terminal_close();
    for (char *line = app->parting.data, *end; line && (end = strchr(line, '\n')); line = end + 1)
        say("%.*s", (int)(end - line), line);
    text_free(&app->parting);
    free(app);
}

Input app_wait(App *app, Nanos deadline, int fd)
{
    Nanos idle_at = app->hosting.idle_limit ? app->key_at + app->hosting.idle_limit : NEVER;
    for (;;) {
        if (bell_rings(&app->bell, clock_now()))
            terminal_beep();
        if (!app->quitting && clock_now() >= idle_at) {
            app_say_later(app, "no key was pressed for longer than this host allows; goodbye");
            app->quitting = true;
        }
        if (app->quitting)
            return (Input){.kind = INPUT_QUIT};

        Input input = terminal_wait(earlier(earlier(deadline, idle_at), bell_due(&app->bell)), fd);
        app->quitting = input.kind == INPUT_QUIT;
        if (input.kind == INPUT_KEY)
            app->key_at = clock_now();
        if (input.kind != INPUT_TIMEOUT || clock_now() >= deadline)
            return input;
    }
}

int pressed(Input input)
{
    return input.kind == INPUT_KEY && input.key.stroke != STROKE_RELEASE ? input.key.code : 0;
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
    } else if (clock_now() < app->notice_until) {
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
    return !app->quitting && (input.kind != INPUT_KEY || input.key.stroke != STROKE_PRESS);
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

const char *app_hear(App *app, Sound sound)
{
    bell_hear(&app->bell, sound, app->muted ? SOUND_OFF : app->preferences.sound, clock_now());
    return effect_caption(sound.effect);
}

void app_hush(App *app)
{
    app_hear(app, (Sound){EFFECT_NONE, false});
}

void app_toggle_mute(App *app)
{
    if (app->preferences.sound == SOUND_OFF)
        app->preferences.sound = SOUND_EVENTS;
    else
        app->muted = !app->muted;
    app_hush(app);
    app_notice(app, app->muted ? "Sound muted" : "Sound on");
}

Keymap app_keymap(const App *app, const Game *game)
{
    Keymap keymap = app->preferences.keymap;
    if (app->preferences.own_keys && game->cover->own_keys)
        keymap_use_own_keys(&keymap, game->cover->own_keys);
    return keymap;
}

KeyMode app_key_mode(const App *app)
{
    KeyMode mode = app->preferences.keys;
    if (mode == KEYS_AUTO || mode == KEYS_HOLD) /* holding needs releases, however it was chosen */
        return terminal_has_releases() ? KEYS_HOLD : KEYS_LATCH;
    return mode;
}
