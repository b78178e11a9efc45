/* Tests the arcade's races. The other runners are lanes that the test holds. */
#include "arcade_visit.h"

#ifdef HAVE_SQLITE
#include "arcade/db/race.h"
#include "arcade/db/status_file.h"

#include <stdlib.h>

/* The only goodie is just to the right of the start. */
static void open_a_race(void)
{
    member("ada");
    visit_as("ada");
    set_option("keys", "step");
    set_option("creatures", "0");
    set_option("big-fuse", "0");
    set_option("goodie", "nugget 45 4");
    choose_row("Races");
    choose_row("Open a new race");
}

static Race join_as(const char *name)
{
    size_t count;
    Race *races = races_read(&count), race;
    Problem problem;
    ck_assert_uint_eq(count, 1);
    ck_assert_msg(race_join(&race, races->id, &races->settings, name, &problem), "%s",
                  problem.text);
    free(races);
    return race;
}

static void wait_for_the_start(void)
{
    wait_for_text("Starting in 1 s");
    pass_time(SECOND);
}

static void finish_the_mine(void)
{
    press('d');
    press('w');
    wait_for_text("Next race");
}

SCREEN_TEST(a_race_has_a_room_a_result_and_a_history)
{
    open_a_race();
    choose_row("Start the race");
    ASSERT_SHOWS("at least two");
    member("bob");
    Race bob = join_as("bob"), guest = join_as("guest-3");
    select_row("Level");
    press(K_RIGHT);
    pass_time(10 * SECOND);
    assert_picture("arcade-race-room");
    race_refresh(&bob);
    choose_row("Start the race");
    press('x');
    ASSERT_SHOWS("Starting in");
    wait_for_the_start();
    race_report(&bob, RUNNER_HOME, 1, 900);
    wait_for_text("bob is home");
    race_report(&guest, RUNNER_LOST, 0, 0);
    finish_the_mine();
    assert_picture("arcade-race-places");

    choose_row("Next race");
    ASSERT_SHOWS("Level ◄ 2 ►");
    press(K_ESCAPE);
    wait_for_text("PAST RACES");
    assert_picture("arcade-races");
    choose_row("03-14  bob, 1st of 3");
    assert_picture("arcade-race-result");
    choose_row("2nd  ada");
    ASSERT_SHOWS("ada scored");
}

SCREEN_TEST(a_pause_does_not_stop_the_races_clock)
{
    open_a_race();
    Race bob = join_as("bob");
    press('?');
    race_start(&bob, app->now + 4 * SECOND);
    wait_for_the_start();
    press(K_ESCAPE);
    pass_time(30 * SECOND);
    race_report(&bob, RUNNER_HOME, 1, 20000);
    choose_row("Resume");
    pass_time(3 * SECOND);
    finish_the_mine();
    ASSERT_SHOWS("2nd ada 0:3");
}

SCREEN_TEST(a_race_takes_eight_and_nobody_twice)
{
    open_a_race();
    Race others[MAX_SEATS];
    for (int i = 1; i < MAX_SEATS; i++)
        others[i] = join_as(phrase_of("runner%d", i).text);
    press(K_ESCAPE);
    others[0] = join_as("ada");
    choose_row("Join");
    ASSERT_SHOWS("in that race already");
    race_leave(&others[0]);
    join_as("bob");
    press(K_ESCAPE);
    choose_row("Join");
    ASSERT_SHOWS("That race is full.");
}

SCREEN_TEST(a_spectator_follows_each_runner_and_then_sees_the_places)
{
    open_a_race();
    Race runners[] = {join_as("bob"), join_as("cy")};
    press(K_ESCAPE);
    race_start(&runners[0], app->now);
    Text replay = {0};
    settings_write(&runners[0].settings, &replay);
    text_add_string(&replay, "wait 10\n");
    wait_for_text("Watch bob and 1 more");
    choose_row("Watch bob");
    ASSERT_SHOWS("The race is about to begin.");
    for (int i = 0; i < 2; i++)
        status_file_write(race_recording(&runners[i], runners[i].lane).text, replay.data);
    text_free(&replay);
    wait_for_text("bob: joint 1st");
    press(K_RIGHT);
    ASSERT_SHOWS("cy: joint 1st");
    race_report(&runners[0], RUNNER_LOST, 0, 0);
    race_report(&runners[1], RUNNER_HOME, 1, 5000);
    wait_for_text("FINAL PLACES");
    ASSERT_SHOWS("1st cy 0:05.0");
}
#endif
