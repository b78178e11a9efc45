/* The replay viewer: moving in a replay, following one that grows, and taking over. */
#include "driver.h"
#include "play/ghost_choice.h"
#include "stored_files.h"
#include "ui/dispatch.h"
#include "ui/screens/watch/take_over.h"
#include "ui/screens/watch/viewer_state.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define BOT_GAME EXPECTED_FOLDER "/../../formats/pete-1.replay"
#define IDLE_GAME "goodie gem 46 4\nwait 3000\n"

static const ViewerOptions with_take_over = {.take_over = take_over_replay};

static void append(const char *path, const char *text)
{
    FILE *file = fopen(path, "a");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    ck_assert_int_eq(fclose(file), 0);
}

static const Viewer *top_viewer(void)
{
    ASSERT_SCREEN("Replay viewer");
    return (const Viewer *)app->screens;
}

static const Viewer *watch(const char *replay, ViewerOptions options)
{
    append("a.replay", replay);
    viewer_open_file(app, "a.replay", options);
    return top_viewer();
}

static void pause_at_start(void)
{
    press(' ');
    press(K_HOME);
}

static int level_shown(const Viewer *viewer)
{
    return viewer_timeline(viewer)->game->outcome(viewer->playback.state, 0).level;
}

SCREEN_TEST(it_plays_at_the_games_own_speed_and_is_idle_when_paused)
{
    const Viewer *viewer = watch(IDLE_GAME, with_take_over);
    press(' ');
    ck_assert_uint_eq(viewer->playback.frame, 50);
    ck_assert(app_wake(app).at == NEVER && app_wake(app).fd < 0);
    assert_picture("viewer");
    press(K_ENTER);
    assert_picture("viewer-menu");
    press(K_ESCAPE);
    press('?');
    assert_picture("viewer-help");
}

SCREEN_TEST(keys_step_seek_and_jump)
{
    viewer_open_file(app, BOT_GAME, with_take_over);
    const Viewer *viewer = top_viewer();
    pause_at_start();
    type_text("..,");
    ASSERT_SHOWS("frame 1 ");
    press(K_RIGHT);
    ASSERT_SHOWS("frame 251 ");
    press(K_PAGE_DOWN);
    ASSERT_SHOWS("frame 3251 ");
    press('5');
    ck_assert_uint_eq(viewer->playback.frame, viewer_timeline(viewer)->inputs.length / 2);
    press('0');
    type_text("pp");
    ck_assert_int_eq(level_shown(viewer), 3);
    press('o');
    ck_assert_int_eq(level_shown(viewer), 2);
    press('v');
    ck_assert(viewer->playback.presenter.view.options.whole_map);
    press(K_END);
    press(' ');
    wait_for_text("The end");
    ck_assert_int_eq(level_shown(viewer), 16);
    press('q');
    ASSERT_SCREEN("");
}

SCREEN_TEST(a_typed_time_is_checked)
{
    viewer_open_file(app, BOT_GAME, with_take_over);
    pause_at_start();
    press('g');
    type_text("2:30x\r");
    ASSERT_SHOWS("such as 2:30");
    press(K_BACKSPACE);
    press(K_ENTER);
    ASSERT_SHOWS("frame 7500 ");
}

SCREEN_TEST(the_speed_has_limits)
{
    viewer_open_file(app, BOT_GAME, with_take_over);
    const Viewer *viewer = top_viewer();
    type_text("---------");
    ASSERT_SHOWS("► 1/8");
    type_text("++++++++++++");
    ASSERT_SHOWS("► 64x");
    send_key(K_HOME, STROKE_PRESS);
    pass_time(SECOND);
    ck_assert_int_le(labs((long)viewer->playback.frame - 64 * 50), 64); /* one picture's worth */
}

SCREEN_TEST(the_menu_reaches_a_command_without_its_letter)
{
    watch(IDLE_GAME, with_take_over);
    pause_at_start();
    press(K_ENTER);
    choose_row("Next frame");
    ASSERT_SHOWS("frame 1 ");
}

SCREEN_TEST(the_bar_can_be_clicked_and_dragged)
{
    const Viewer *viewer = watch(IDLE_GAME, with_take_over);
    Rect bar = viewer->seek_bar;
    send_mouse(MOUSE_PRESS, bar.x + 9, bar.y);
    pass_time(SECOND); /* the replay waits while the knob is held */
    ck_assert_int_eq(canvas_cell(&canvas, bar.x + 9, bar.y)->glyph, U'●');
    send_mouse(MOUSE_DRAG, 79, 5);
    ck_assert_uint_eq(viewer->playback.frame, viewer_timeline(viewer)->inputs.length);
    send_mouse(MOUSE_DRAG, 0, 5);
    send_mouse(MOUSE_RELEASE, 0, 5);
    click(bar.x + 20, 10);
    ASSERT_SHOWS("frame 50 ");
}

SCREEN_TEST(tab_shows_the_next_player)
{
    const Viewer *viewer = watch("game tunneler\nup 90\n", with_take_over);
    press(K_TAB);
    ck_assert_int_eq(viewer->playback.presenter.view.seat, 1);
}

SCREEN_TEST(the_sky_changes_at_night)
{
    viewer_open_file(app, EXPECTED_FOLDER "/../../cases/pete/night.replay", with_take_over);
    pause_at_start();
    Colour by_day = canvas_cell(&canvas, 2, 1)->style.paper;
    type_text("g37\r");
    ASSERT_SHOWS("frame 1850");
    ck_assert_int_ne(canvas_cell(&canvas, 2, 1)->style.paper, by_day);
}

SCREEN_TEST(it_jumps_to_a_death_and_takes_over_as_practice)
{
    watch(IDLE_GAME, with_take_over);
    pause_at_start();
    type_text("nn");
    ASSERT_SHOWS("frame 1288 ");
    press('t');
    ck_assert_str_ne(screen_name(), "Replay viewer");
    restart_app();
    SavedGames saved = saved_games_read(app->sessions.store.games.text);
    ck_assert_uint_eq(saved.count, 1);
    ck_assert(
        file_has(recording_path(app->sessions.store.games.text, saved.games->id), "meta practice"));
    saved_games_free(&saved);
}

SCREEN_TEST(taking_over_is_offered_only_where_it_is_allowed)
{
    watch(IDLE_GAME, (ViewerOptions){0});
    press('t');
    press(K_ENTER);
    ASSERT_SCREEN("Menu of commands");
    ASSERT_DOES_NOT_SHOW("Take over");
}

SCREEN_TEST(a_part_of_a_replay_closes_at_its_end)
{
    watch(IDLE_GAME, (ViewerOptions){.from = 100, .upto = 200});
    ASSERT_SHOWS("frame 100 ");
    pass_time(3 * SECOND);
    ASSERT_SCREEN("");
}

SCREEN_TEST(it_follows_a_growing_file_by_whole_lines_and_into_the_next_game)
{
    const Viewer *viewer = watch("meta recorder prospector\nwait 3\nright 4", with_take_over);
    pass_time(SECOND);
    ASSERT_SHOWS("frame 3 ");
    append("a.replay", "0\nend\n");
    wait_for_text("frame 43 ");
    ASSERT_SHOWS("The end");
    append("a.replay", "game dan\nright 2\n");
    pass_time(2 * SECOND);
    ck_assert_str_eq(viewer_timeline(viewer)->game->name, "dan");
    type_text(",,,");
    ASSERT_SHOWS("frame 43 ");
}

SCREEN_TEST(it_reads_a_file_again_only_when_that_has_changed)
{
    const ReplayReader *reader = watch("wait 3\n", with_take_over)->playback.reader;
    pass_time(SECOND);
    ck_assert(!replay_reader_has_more(reader));
    append("a.replay", "right 4\n");
    ck_assert(replay_reader_has_more(reader));
    wait_for_text("frame 7 ");
    ck_assert(!replay_reader_has_more(reader));
}

SCREEN_TEST(it_reads_a_pipe_and_tells_of_a_failed_check)
{
    static const char replay[] = "down 12\nexpect score 5\nwait 2";
    int ends[2];
    ReplayReader reader;
    ck_assert_int_eq(pipe(ends), 0);
    replay_reader_open(&reader, ends[0], "the pipe");
    viewer_open_reader(app, &reader, with_take_over);
    assert_picture("viewer-waiting");
    write_all(ends[1], replay, strlen(replay));
    close(ends[1]);
    wait_for_text("expected score 5");
    wait_for_text("frame 14 ");
    press(K_ESCAPE);
    ASSERT_SCREEN("");
    replay_reader_close(&reader);
}

SCREEN_TEST(a_missing_or_bad_file_is_explained)
{
    viewer_open_file(app, "a.replay", with_take_over);
    ASSERT_SHOWS("no longer there");
    press(K_ENTER);
    append("a.replay", "wait 3\njump 2\n");
    viewer_open_file(app, "a.replay", with_take_over);
    ASSERT_SHOWS("replay:2:");
    press(K_ENTER);
    ASSERT_SCREEN("");
}

SCREEN_TEST(a_ghost_keeps_step_after_seeking)
{
    GhostChoice ghost = {0};
    Problem problem;
    ck_assert(ghost_choice_from_file(&ghost, open(BOT_GAME, O_RDONLY), "", NULL, &problem));
    viewer_open_file(app, BOT_GAME, (ViewerOptions){.ghost = &ghost.replay});
    const Viewer *viewer = top_viewer();
    const Presenter *presenter = &viewer->playback.presenter;
    pause_at_start();
    type_text("ppp");
    press(K_RIGHT);
    press(K_RIGHT);
    press(K_LEFT);
    ck_assert_int_eq(presenter->ghost.attempt.report.level, 4);
    ck_assert_uint_eq(presenter->ghost.frame,
                      presenter->game->stages->report(viewer->playback.state).frames);
    ck_assert_int_eq(presenter->view.rivals.ghost_race.frames_behind, 0);
    press(K_ESCAPE);
    ghost_choice_free(&ghost);
}
