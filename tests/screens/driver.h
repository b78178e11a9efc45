/* Drives screens inside the test's own process, with made-up time and no terminal.
 *
 * Each test gets an empty home, an App with no screen open, and an 80x24 window. The wall clock
 * starts at noon UTC on 2026-03-14, and "random" seeds are the same in every run. */
#ifndef PROSPECTOR_TESTS_SCREENS_DRIVER_H
#define PROSPECTOR_TESTS_SCREENS_DRIVER_H

#include "ui/app.h"

#include <check.h>
#include <string.h>

extern App *app;
extern Canvas canvas; /* as it was last drawn */

/* Defines a test, and adds it to the case that is named after its file. */
#define SCREEN_TEST(name)                                                                          \
    static void name##_body(void);                                                                 \
    START_TEST(name)                                                                               \
    {                                                                                              \
        name##_body();                                                                             \
    }                                                                                              \
    END_TEST                                                                                       \
    __attribute__((constructor)) static void name##_add(void)                                      \
    {                                                                                              \
        add_screen_test(__FILE__, name);                                                           \
    }                                                                                              \
    static void name##_body(void)
void add_screen_test(const char *file, const TTest *test);

void driver_start(void);
void driver_stop(void);
/* Quits, and starts again with the same home and its settings file. */
void restart_app(void);
void set_window(int width, int height);
/* Sets a preference or a game's setting, as an option would. */
void set_option(const char *name, const char *value);

/* These hand over an event at once, let any long work finish, and draw. No time passes. */
void send_event(Event event);
void send_key(int code, Stroke stroke);
void send_mouse(MouseAction action, int x, int y);

/* These first let a second pass, as a player who has read the screen would. */
void press(int code);
void click(int x, int y);
void click_text(const char *text);
/* Goes down the list to the row whose label starts so. The second then presses Enter. */
void select_row(const char *label);
void choose_row(const char *label);
void type_text(const char *text);
/* Deletes a short answer from the text field, types this one and presses Enter. */
void answer_prompt(const char *text);

/* Lets time pass, and wakes the screens whenever they ask. */
void pass_time(Nanos time);
/* The same until the screen shows the text, and fails if a minute does not bring it. */
void wait_for_text(const char *text);
/* The same for a while, and says whether the screen then differs. */
bool picture_changes_within(Nanos time);
/* Moves the wall clock alone. */
void set_wall_clock(Nanos since_1970);

/* The glyphs of the screen as it is now, a line to a row. It lasts until the next call. */
const char *screen_text(void);
/* The name of the top screen's type, or "" if there is none. */
const char *screen_name(void);
/* Where some text begins on the screen; false if it is not there. */
bool find_text(const char *text, int *x, int *y);
/* Whether the words are on the screen. They may be wrapped over rows of a page or a narrow card. */
bool screen_shows(const char *text);

#define ASSERT_SHOWS(text)                                                                         \
    ck_assert_msg(screen_shows(text), "'%s' is not on:\n%.3000s", text, screen_text())
#define ASSERT_DOES_NOT_SHOW(text)                                                                 \
    ck_assert_msg(!screen_shows(text), "'%s' is on:\n%.3000s", text, screen_text())
#define ASSERT_SCREEN(name)                                                                        \
    ck_assert_msg(strcmp(screen_name(), name) == 0, "'%s' is on top, not '%s':\n%.3000s",          \
                  screen_name(), name, screen_text())

/* Compares the screen at 80x24, and at 40 columns and the least height, with the file
 * expected/NAME.txt. With PROSPECTOR_UPDATE_EXPECTED=1 it writes that file instead. Either way it
 * fails if any text is cut off. */
void assert_picture(const char *name);

#endif
