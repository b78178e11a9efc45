/* Stands in for the event loop, the wall clock and the source of random numbers. */
#include "driver.h"

#include "base/entropy.h"
#include "base/rng.h"
#include "prefs/settings_file.h"
#include "ui/dispatch.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FIRST_WALL_TIME (1773489600 * SECOND)

enum { PICTURE_LIMIT = 1 << 20, PATIENCE_SECONDS = 60 };

App *app;
Canvas canvas;
static Path home;
static Nanos now, wall_offset;
static Rng rng;
static Text glyphs;

/* The linker takes these three in place of the usual ones. No test needs to wait for the disk. */
int fsync(int fd)
{
    (void)fd;
    return 0;
}

Nanos clock_wall(void)
{
    return now + wall_offset;
}

uint64_t entropy(void)
{
    return rng_next(&rng);
}

bool picture_changes_within(Nanos time)
{
    char *before = strdup(screen_text());
    pass_time(time);
    bool has_changed = strcmp(before, screen_text()) != 0;
    free(before);
    return has_changed;
}

void set_wall_clock(Nanos since_1970)
{
    wall_offset = since_1970 - now;
}

static void create_app(void)
{
    Problem problem;
    app = app_create();
    ck_assert_msg(settings_file_read(app->settings_file.text, &app->preferences, &problem), "%s",
                  problem.text);
    app->now = app->active_at = now;
    app->sessions.store.keep = (size_t)app->preferences.values[PREFER_KEEP];
    app->terminal = (TerminalFacts){.width = canvas.width, .height = canvas.height};
}

void driver_start(void)
{
    const char *temporary = getenv("TMPDIR");
    home = path_of("%s/prospector-XXXXXX", temporary ? temporary : "/tmp");
    ck_assert_ptr_nonnull(mkdtemp(home.text));
    ck_assert_int_eq(chdir(home.text), 0);
    setenv("HOME", home.text, true);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    setenv("USER", "ada", true);
    setenv("TZ", "UTC", true);
    now = 1000 * SECOND;
    rng = (Rng){1};
    set_wall_clock(FIRST_WALL_TIME);
    canvas.display = (DisplayMode){.colours = 256, .utf8 = true};
    canvas_resize(&canvas, 80, 24);
    create_app();
}

static void destroy_app(void)
{
    app_take_event(app, &(Event){.kind = EVENT_QUIT}, now);
    app_destroy(app);
}

void driver_stop(void)
{
    destroy_app();
    canvas_free(&canvas);
    text_free(&glyphs);
    remove_tree(home.text);
}

void restart_app(void)
{
    destroy_app();
    create_app();
}

void set_option(const char *name, const char *value)
{
    Problem problem;
    ck_assert_msg(preferences_set(&app->preferences, name, value, true, &problem), "%s",
                  problem.text);
}

static bool is_readable(int fd)
{
    return fd >= 0 && poll(&(struct pollfd){fd, POLLIN, 0}, 1, 0) > 0;
}

static void take(Event event)
{
    app_take_event(app, &event, now);
    while (app->screens && strcmp(app->screens->type->name, "Please wait") == 0)
        app_take_event(app, &(Event){.kind = EVENT_NONE}, now);
}

static void draw(void)
{
    if (app->screens != app->last_shown)
        take((Event){.kind = EVENT_NONE});
    if (app->screens)
        app_draw(app, &canvas);
    else
        canvas_clear(&canvas);
}

void send_event(Event event)
{
    event.read_at = now;
    if (app->screens != app->last_shown)
        draw();
    take(event);
    draw();
}

void set_window(int width, int height)
{
    canvas_resize(&canvas, width, height);
    app->terminal.width = width;
    app->terminal.height = height;
    send_event((Event){.kind = EVENT_DISPLAY_CHANGED});
}

void send_key(int code, Stroke stroke)
{
    bool types = code >= ' ' && code < K_BACKSPACE;
    send_event((Event){EVENT_KEY, .key = {code, stroke, .text = types ? (uint32_t)code : 0}});
}

void send_mouse(MouseAction action, int x, int y)
{
    send_event((Event){EVENT_MOUSE, .mouse = {action, x, y}});
}

void answer_prompt(const char *text)
{
    enum { LONGEST_ANSWER = 16 };
    for (int i = 0; i < LONGEST_ANSWER; i++)
        press(K_BACKSPACE);
    type_text(text);
    press(K_ENTER);
}

void pass_time(Nanos time)
{
    Nanos end = now + time;
    take((Event){.kind = EVENT_NONE});
    while (now < end) {
        Wake wake = app_wake(app);
        bool has_input = is_readable(wake.fd);
        now = earlier(end, later(has_input ? now : wake.at, now + MILLISECOND));
        take((Event){.kind = has_input ? EVENT_READABLE : EVENT_NONE});
    }
    draw();
}

void wait_for_text(const char *text)
{
    for (int tenths = 0; tenths < 10 * PATIENCE_SECONDS && !screen_shows(text); tenths++)
        pass_time(SECOND / 10);
    ASSERT_SHOWS(text);
}

void press(int code)
{
    pass_time(SECOND);
    send_key(code, STROKE_PRESS);
}

void click(int x, int y)
{
    pass_time(SECOND);
    send_mouse(MOUSE_PRESS, x, y);
    send_mouse(MOUSE_RELEASE, x, y);
}

void click_text(const char *text)
{
    int x, y;
    ck_assert_msg(find_text(text, &x, &y), "'%s' is not on:\n%.3000s", text, screen_text());
    click(x, y);
}

void select_row(const char *label)
{
    draw();
    ck_assert_ptr_nonnull(app->screens);
    for (int tried = 0; tried <= app->screens->list.count; tried++) {
        const Row *row = list_selected_row(&app->screens->list);
        if (row && strncmp(row->label, label, strlen(label)) == 0)
            return;
        press(K_DOWN);
    }
    ck_abort_msg("there is no row '%s' on:\n%.3000s", label, screen_text());
}

void choose_row(const char *label)
{
    select_row(label);
    press(K_ENTER);
}

void type_text(const char *text)
{
    pass_time(SECOND);
    while (*text) {
        uint32_t character = utf8_next(&text);
        send_event((Event){EVENT_KEY, .key = {key_of_character(character), .text = character}});
    }
}

const char *screen_text(void)
{
    draw();
    text_cut(&glyphs, 0);
    canvas_to_text(&canvas, &glyphs);
    return text_string(&glyphs);
}

const char *screen_name(void)
{
    draw();
    return app->screens ? app->screens->type->name : "";
}

bool find_text(const char *text, int *x, int *y)
{
    const char *all = screen_text(), *found = strstr(all, text);
    *x = *y = 0;
    while (found && all < found) {
        bool ends_row = utf8_next(&all) == '\n';
        *x = ends_row ? 0 : *x + 1;
        *y += ends_row;
    }
    return found != NULL;
}

/* Adds the words of each row, with single spaces between them. On a row that crosses a card, only
 * the inside of the card counts. */
static void add_words(Text *words)
{
    for (int y = 0; y < canvas.height; y++) {
        int first = 0, end = canvas.width;
        for (int x = canvas.width - LEAST_WIDTH; x >= 0; x--)
            if (canvas_cell(&canvas, x, y)->glyph == U'│' &&
                canvas_cell(&canvas, x + LEAST_WIDTH - 1, y)->glyph == U'│') {
                first = x + 1;
                end = x + LEAST_WIDTH - 1;
            }
        for (int x = first; x <= end; x++) {
            uint32_t glyph = x < end ? canvas_cell(&canvas, x, y)->glyph : ' ';
            if (glyph != ' ' || (words->length > 0 && words->data[words->length - 1] != ' '))
                text_add_character(words, glyph);
        }
    }
}

bool screen_shows(const char *text)
{
    bool is_in_one_row = strstr(screen_text(), text) != NULL;
    Text words = {0};
    add_words(&words);
    bool is_wrapped = strstr(text_string(&words), text) != NULL;
    text_free(&words);
    return is_in_one_row || is_wrapped;
}

static void add_picture(Text *out, int width, int height)
{
    set_window(width, height);
    ASSERT_DOES_NOT_SHOW("…");
    text_printf(out, "== %dx%d\n%s", width, height, screen_text());
}

void assert_picture(const char *name)
{
    int width = canvas.width, height = canvas.height;
    Path path = path_of("%s/%s.txt", EXPECTED_FOLDER, name);
    Text seen = {0}, expected = {0};
    add_picture(&seen, 80, 24);
    add_picture(&seen, LEAST_WIDTH, LEAST_HEIGHT);
    set_window(width, height);
    if (getenv("PROSPECTOR_UPDATE_EXPECTED"))
        ck_assert(replace_file(path.text, &seen));
    read_file(path.text, PICTURE_LIMIT, &expected);
    bool is_same = strcmp(text_string(&seen), text_string(&expected)) == 0;
    if (!is_same)
        fputs(text_string(&seen), stderr);
    ck_assert_msg(is_same, "the screen, printed above, is not as in %s", path.text);
    text_free(&seen);
    text_free(&expected);
}
