/* Tests that a game which sleeps through some frames plays them all, and takes keys on time. */
#include "arcade_visit.h"
#include "playing.h"
#include "ui/dispatch.h"

#define FRAME (20 * MILLISECOND)

static void wake_at_time(Nanos time)
{
    app_take_event(app, &(Event){.kind = EVENT_NONE}, time);
}

/* Plays for a second, waking so much later than the game asks. Returns how often it woke. */
static int wakes_in_a_second(Nanos lateness)
{
    int wakes = 0;
    for (Nanos end = app->now + SECOND; app_wake(app).at + lateness <= end; wakes++)
        wake_at_time(app_wake(app).at + lateness);
    return wakes;
}

static void start_standing(const char *level)
{
    set_option("level", level);
    set_option("big-fuse", "0");
    set_option("day", "60");
    start_quiet_mine();
    tap_keys("x", 0);
}

SCREEN_TEST(text_needs_no_picture_between_petes_steps)
{
    start_standing("1");
    ck_assert_int_eq(wakes_in_a_second(0), 25);
    ck_assert_uint_ge(frame_in_play(), 50);
}

SCREEN_TEST(a_fast_level_has_a_picture_for_each_frame)
{
    start_standing("10");
    ck_assert_int_eq(wakes_in_a_second(0), 50);
}

SCREEN_TEST(a_busy_arcade_draws_less_until_it_is_on_time_again)
{
    visit_as("ada");
    start_standing("10");
    wakes_in_a_second(15 * MILLISECOND);
    uint64_t before = frame_in_play();
    ck_assert_int_eq(wakes_in_a_second(15 * MILLISECOND), 10);
    ck_assert_uint_eq(frame_in_play() - before, 50);
    ck_assert(app->host_is_busy);

    for (int second = 0; second < 6; second++)
        wakes_in_a_second(0);
    ck_assert_int_eq(wakes_in_a_second(0), 50);
    ck_assert(!app->host_is_busy);
}

SCREEN_TEST(a_key_acts_after_the_frames_that_the_game_slept_through)
{
    visit_as("ada");
    start_standing("10");
    wakes_in_a_second(15 * MILLISECOND);
    uint64_t before = frame_in_play();
    Nanos pressed_at = app->now + 2 * FRAME;
    Key down = {.code = K_DOWN, .stroke = STROKE_PRESS};
    app_take_event(app, &(Event){.kind = EVENT_KEY, .key = down, .read_at = pressed_at},
                   pressed_at);
    ck_assert_uint_eq(frame_in_play(), before + 2);
    ck_assert(app->keeps_picture);
    ASSERT_STATE("pete", "[44,4]");
    wakes_in_a_second(0);
    ck_assert_str_ne(state_in_play("pete").text, "[44,4]");
}
