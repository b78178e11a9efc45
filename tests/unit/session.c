/* Tests whole games with simulated keys and time: lag, speed, records, ghosts and daily games. */
#include "base/numbers.h"
#include "play/ghost_choice.h"
#include "unit.h"

#include <string.h>
#include <unistd.h>

#define FRAME (20 * MILLISECOND)

static SessionContext sessions;
static Nanos now;

static void set_up(void)
{
    make_home();
    sessions = (SessionContext){0};
    player_store_init(&sessions.store);
    now = SECOND;
}

static Session *begin(const char *settings, const char *daily)
{
    Script *script = play(settings);
    Run new_run = {.settings = script->run.settings};
    script_destroy(script);
    copy_string(new_run.meta.kind.daily, DATE_SIZE, daily);
    run_begin(&new_run);
    Session *session = session_start(&sessions, &new_run, -1);
    live_set_key_mode(&session->live, KEYS_LATCH, false);
    return session;
}

static void press(Session *session, Action action, Nanos lag)
{
    live_key(&session->live, (Press){0, action, STROKE_PRESS, now - lag}, now);
}

static void pass(Session *session, int frames)
{
    for (; frames > 0; frames--)
        session_advance(session, now += session->live.frame_time);
}

static void go(Session *session, int speed)
{
    session_go(session, speed, now + session->run.game->frame_time * FULL_SPEED / speed);
}

/* The bot plays the stage, as a player who has stood still for so many frames first might. */
static void clear_stage(Session *session, int dawdling)
{
    const Game *game = session->run.game;
    while (dawdling-- > 0)
        live_force(&session->live, 0, now);
    void *bot = game->bot->create(session->run.state, 0, SKILL_HARD);
    while (!run_outcome(&session->run, 0).interlude)
        live_force(&session->live, game->bot->act(bot, session->run.state), now);
    game->bot->destroy(bot);
    session_hurry(session, now);
}

static void end(Session *session)
{
    session_finish(session);
    session_close(session);
}

static Records read_records(void)
{
    Records records = {0};
    Problem warning;
    ck_assert_msg(records_load(sessions.store.records.text, games[0], &records, &warning), "%s",
                  warning.text);
    return records;
}

static Text file_of(const Session *session)
{
    Text text = {0};
    ck_assert(read_file(save_path(&session->save).text, SIZE_MAX / 2, &text));
    return text;
}

START_TEST(a_whole_game_is_played_saved_and_scored_with_no_terminal)
{
    Session *session = begin("game dan; seed 10", "");
    go(session, FULL_SPEED);
    press(session, ACT_DOWN, 0);
    press(session, ACT_DOWN, 0);
    pass(session, 10);
    session_finish(session);
    ck_assert_int_eq(session->result.rank, 0);
    session_close(session);

    session = begin("seed 2; level 16", "");
    for (int life = 0; life < 3; life++) {
        go(session, FULL_SPEED);
        press(session, ACT_DOWN, 0);
        press(session, ACT_RIGHT, 0);
        while (session->live.running)
            pass(session, 1);
    }
    ck_assert(run_is_over(&session->run));
    session_finish(session);
    Text text = file_of(session);
    text_printf(&text, "expect phase over; expect score %d", (int)session->result.score);
    expect_of(text.data);
    ASSERT_LACKS(text.data, "meta lag");
    text_free(&text);
    session_close(session);
    Records records = read_records();
    ck_assert(records.games == 1 && records.deaths == 3 && records.score > 0);
    records_free(&records);
}
END_TEST

static uint64_t hash_after_turns(int lag_frames, Text *file)
{
    static const Action turns[] = {ACT_DOWN, ACT_RIGHT, ACT_FIRE, ACT_UP, ACT_RIGHT, ACT_DOWN};
    Session *session = begin("seed 4; level 10", "");
    session->live.lag = lag_frames * FRAME;
    go(session, FULL_SPEED);
    pass(session, lag_frames);
    for (int i = 0; i < COUNT_OF(turns); i++) {
        pass(session, 23);
        press(session, turns[i], lag_frames * FRAME);
    }
    pass(session, 20);
    session_halt(session, now - lag_frames * FRAME);
    uint64_t hash = session->run.game->hash(session->run.state);
    *file = file_of(session);
    session_close(session);
    return hash;
}

START_TEST(late_keys_give_the_game_that_prompt_ones_would)
{
    Text prompt, late;
    ck_assert_uint_eq(hash_after_turns(0, &prompt), hash_after_turns(_i ? 13 : 6, &late));
    ASSERT_HAS(late.data, _i ? "meta lag 260\n" : "meta lag 120\n");
    text_add_string(&late, "expect frame 158; expect sticks 9");
    expect_of(late.data);
    text_free(&prompt);
    text_free(&late);
}
END_TEST

static const char *picture_of(Session *session, Text *text)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, 80, 24);
    presenter_draw(&session->presenter, live_shown(&session->live), session->run.state, now,
                   &canvas);
    text_cut(text, 0);
    canvas_to_text(&canvas, text);
    canvas_free(&canvas);
    return text->data;
}

START_TEST(a_death_is_told_only_when_final_and_a_late_key_can_undo_it)
{
    Session *session = begin("creatures 0; goodie gem 80 20", "");
    Text text = {0};
    session->live.lag = 10 * FRAME;
    go(session, FULL_SPEED);
    pass(session, 667);
    ck_assert(session->run.game->outcome(live_shown(&session->live), 0).interlude);
    ASSERT_LACKS(picture_of(session, &text), "Cut off by the flood");
    if (_i)
        press(session, ACT_RIGHT, 10 * FRAME);
    pass(session, 12);
    ck_assert_int_eq(!strstr(picture_of(session, &text), "Cut off by the flood"), _i);
    text_free(&text);
    session_close(session);
}
END_TEST

START_TEST(only_a_lost_mine_can_be_forfeited_and_pauses_can_be_hurried)
{
    Session *session = begin(_i ? "seed 3; sticks 0" : "seed 3", "");
    go(session, FULL_SPEED);
    press(session, ACT_RIGHT, 0);
    pass(session, 600);
    ck_assert(!session_forfeit(session, now));
    pass(session, 100);
    ck_assert(session_forfeit(session, now));
    Text text = file_of(session);
    text_add_string(&text, "expect men 1; expect clock 0");
    expect_of(text.data);
    ck_assert_uint_eq(session->record_keeper.tracker.last.report.frames, 700);
    text_free(&text);

    go(session, FULL_SPEED);
    while (!run_outcome(&session->run, 0).interlude)
        pass(session, 1);
    ck_assert(!session_may_hurry(session));
    pass(session, HURRY_FROM);
    ck_assert(session_may_hurry(session));
    session_close(session);
}
END_TEST

START_TEST(each_stage_sets_records_that_its_own_replay_bears_out)
{
    Session *session = begin("seed 9", "");
    clear_stage(session, 0);
    clear_stage(session, 0);
    uint64_t score = run_outcome(&session->run, 0).score;
    sessions.store.keep = 1;
    end(session);
    session = begin("seed 9", "");
    clear_stage(session, 101);
    end(session);

    Records records = read_records();
    const Best *first = records_best(&records, BEST_TIME, FULL_SPEED, 1);
    const Best *second = records_best(&records, BEST_TIME, FULL_SPEED, 2);
    ck_assert_uint_eq(first->frames, first->bot_frames);
    ck_assert_uint_eq(first->score + second->score, score);
    ck_assert_uint_eq(records_best(&records, BEST_GAME, FULL_SPEED, 0)->score, score);
    ck_assert(records.games == 2 && records.cleared == 3 && records.history_count == 2);
    Text text = {0};
    ck_assert(read_file(recording_path(sessions.store.records.text, second->source.replay).text,
                        1 << 20, &text));
    text_printf(&text, "expect level 2; expect clock %d; expect score %d", (int)second->frames,
                (int)second->score);
    expect_of(text.data);
    text_free(&text);
    records_free(&records);
}
END_TEST

START_TEST(slowed_games_keep_their_own_records_and_practice_keeps_none)
{
    Session *session = begin("seed 9", "");
    go(session, 50);
    session_advance(session, now += SECOND);
    ck_assert_uint_eq(run_outcome(&session->run, 0).frame, 25);
    session_halt(session, NEVER);
    go(session, FULL_SPEED);
    clear_stage(session, 0);
    ck_assert(!run_is_ranked(&session->run));
    end(session);
    session = begin("seed 9; creatures 0", "");
    clear_stage(session, 0);
    end(session);
    Records records = read_records();
    ck_assert_ptr_nonnull(records_best(&records, BEST_TIME, 50, 1));
    ck_assert_ptr_null(records_best(&records, BEST_TIME, FULL_SPEED, 1));
    ck_assert_int_eq(records.history[0].kind, PLAYED_PRACTICE);
    records_free(&records);
}
END_TEST

START_TEST(records_that_could_not_be_stored_are_entered_later_and_only_once)
{
    Session *session = begin("seed 9", "");
    ck_assert(replace_file(sessions.store.records.text, &(Text){0}));
    clear_stage(session, 0);
    session_store_stages(session);
    end(session);
    retry_failed_writes(&sessions, true);
    unlink(sessions.store.records.text);
    retry_earlier_failed_writes(&sessions);
    retry_earlier_failed_writes(&sessions);
    Records records = read_records();
    ck_assert(records.games == 1 && records_best(&records, BEST_MEDAL, FULL_SPEED, 1));
    records_free(&records);
}
END_TEST

static bool daily_counts(const char *date)
{
    Session *session = begin("seed 1", date);
    go(session, FULL_SPEED);
    pass(session, 5);
    bool counts = run_is_ranked(&session->run);
    session_close(session); /* leaving it unfinished wins no second try */
    return counts;
}

START_TEST(only_the_first_try_at_each_daily_game_counts)
{
    session_close(begin("seed 1", "2028-02-28"));
    ck_assert(daily_counts("2028-02-28"));
    ck_assert(!daily_counts("2028-02-28"));
    ck_assert(daily_counts("2028-02-29") && daily_counts("2028-02-27"));
    ck_assert(!daily_counts("2028-02-28"));
}
END_TEST

START_TEST(of_two_windows_with_one_daily_game_the_first_to_move_counts)
{
    Session *slow = begin("seed 1", "2028-02-28");
    go(slow, FULL_SPEED);
    ck_assert(daily_counts("2028-02-28"));
    pass(slow, 5);
    ck_assert(!run_is_ranked(&slow->run));
    session_close(slow);
}
END_TEST

START_TEST(a_ghost_tells_the_time_behind_and_changes_nothing)
{
    Session *session = begin("seed 9", "");
    Attempt bot = {0};
    ck_assert(attempt_by_bot(&bot, &session->run.settings, NULL));
    GhostChoice choice = {.races_bot = true};
    ck_assert(ghost_choice_apply(&choice, session));
    ck_assert(!ghost_choice_apply(&(GhostChoice){0}, session));
    ghost_choice_apply(&choice, session);
    Text text = {0};
    clear_stage(session, 61);
    int behind = (int)session->record_keeper.tracker.last.report.frames - (int)bot.report.frames;
    ck_assert_int_ne(behind, 0);
    ck_assert_int_eq(session->presenter.view.rivals.ghost_race.frames_behind, behind);
    ASSERT_HAS(picture_of(session, &text), "the bot");
    text_free(&text);
    attempt_free(&bot);
    ghost_choice_free(&choice);
    session_close(session);
}
END_TEST

START_TEST(frames_that_wait_for_a_picture_are_late_only_if_the_picture_is)
{
    Session *session = begin("seed 1", "");
    LiveGame *live = &session->live;
    go(session, FULL_SPEED);
    live_skip_pictures(live, 3);
    ck_assert_int_eq(live_due(live, now), now + 4 * FRAME);
    session_advance(session, now += 5 * FRAME - 1);
    ck_assert(live->frames == 4 && live->late_frames == 0);

    live_skip_pictures(live, 3);
    session_advance(session, now += 4 * FRAME + 1);
    ck_assert(live->frames == 9 && live->late_frames == 4);
    session_close(session);
}
END_TEST

void session_tests(TCase *tests)
{
    tcase_add_test(tests, frames_that_wait_for_a_picture_are_late_only_if_the_picture_is);
    tcase_add_checked_fixture(tests, set_up, remove_home);
    tcase_add_test(tests, a_whole_game_is_played_saved_and_scored_with_no_terminal);
    tcase_add_loop_test(tests, late_keys_give_the_game_that_prompt_ones_would, 0, 2);
    tcase_add_loop_test(tests, a_death_is_told_only_when_final_and_a_late_key_can_undo_it, 0, 2);
    tcase_add_loop_test(tests, only_a_lost_mine_can_be_forfeited_and_pauses_can_be_hurried, 0, 2);
    tcase_add_test(tests, each_stage_sets_records_that_its_own_replay_bears_out);
    tcase_add_test(tests, slowed_games_keep_their_own_records_and_practice_keeps_none);
    tcase_add_test(tests, records_that_could_not_be_stored_are_entered_later_and_only_once);
    tcase_add_test(tests, only_the_first_try_at_each_daily_game_counts);
    tcase_add_test(tests, of_two_windows_with_one_daily_game_the_first_to_move_counts);
    tcase_add_test(tests, a_ghost_tells_the_time_behind_and_changes_nothing);
}
