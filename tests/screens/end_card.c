/* Tests the end card in all three games, what each of its rows leads to, and naming a score. */
#include "playing.h"

#include "replay/attempt.h"
#include "stored_files.h"

#define TURN SECOND

static const Records *records_in_play(void)
{
    return &session_in_play()->record_keeper.records;
}

/* Pete lays a stick and stands on it. */
static void blow_up(void)
{
    press('x');
    press(' ');
}

static void lose_a_mine(void)
{
    set_option("seed", "3");
    start_game("pete");
    blow_up();
    wait_for_screen("Results");
}

static void clear_mine_as_the_bot(void)
{
    Attempt bot = {0};
    ck_assert(attempt_by_bot(&bot, &session_in_play()->record_keeper.tracker.now.settings, NULL));
    play_controls(&bot.inputs);
    attempt_free(&bot);
    wait_for_screen("Results");
}

/* Dan digs out one diamond, which is a high score in an empty table. */
static void score_with_dan(void)
{
    set_option("seed", "10");
    start_game("dan");
    tap_keys("ss", TURN);
    give_up();
}

static Phrase best_name(void)
{
    ScoreTable table = session_in_play()->result.table;
    ck_assert(score_table_load(app->sessions.store.scores.text, &table, &(Problem){0}));
    return phrase_of("%s", table.scores[0].name);
}

SCREEN_TEST(the_card_gives_the_cause_and_advice_beside_the_place_of_the_death)
{
    set_option("seed", "3");
    start_game("pete");
    press(K_DOWN);
    blow_up();
    wait_for_screen("Results");
    const StageReport *report = &session_in_play()->record_keeper.tracker.last.report;
    ASSERT_SHOWS(report->death);
    ASSERT_SHOWS(report->advice);
    ASSERT_STATE("pete", "[44,4]");
    ck_assert_int_gt(canvas.player_area.y, 6);
    int card_x, card_y;
    ck_assert(find_text("┌", &card_x, &card_y));
    ck_assert_int_lt(canvas.player_area.x + canvas.player_area.width, card_x);
    assert_picture("mine-lost");
}

SCREEN_TEST(tapping_fire_through_a_death_does_not_act_on_the_card)
{
    start_quiet_mine();
    press('x');
    for (int taps = 0; taps < 80; taps++)
        tap_keys(" ", SECOND / 6);
    ASSERT_SCREEN("Results");
    press(' ');
    ASSERT_SHOWS("Get ready");
}

SCREEN_TEST(a_cut_off_mine_is_given_up_watched_raced_and_left_behind)
{
    set_option("seed", "3");
    set_option("level", "16");
    start_game("pete");
    press(K_RIGHT);
    for (int tenths = 0; tenths < 600 && !games[0]->stages->is_lost(session_in_play()->run.state);
         tenths++)
        pass_time(SECOND / 10);
    send_key('r', STROKE_PRESS);
    ASSERT_SHOWS("Mine lost");
    ASSERT_SHOWS("Cut off");
    ASSERT_SHOWS("of 45");
    press('w');
    ASSERT_DOES_NOT_SHOW("Mine lost");
    press(K_ESCAPE);

    choose_row("Race the bot");
    ASSERT_SHOWS("You race the bot.");
    press('x');
    press('r');
    choose_row("Back to your game");
    ASSERT_STATE("men", "1");
    give_up();
    ASSERT_SHOWS("Game over");
    ck_assert_uint_eq(records_in_play()->history_count, 2);
    ck_assert_int_eq(records_in_play()->history[0].kind, PLAYED_GAME);
    ck_assert_int_eq(records_in_play()->history[1].kind, PLAYED_SINGLE_STAGE);
}

SCREEN_TEST(a_newcomer_is_pointed_to_the_first_lesson)
{
    lose_a_mine();
    choose_row("Learn to play");
    ASSERT_SHOWS("Lesson: Dig and collect");
}

SCREEN_TEST(a_cleared_mine_wins_a_medal_and_its_retry_has_a_ghost)
{
    set_option("seed", "7");
    start_game("pete");
    clear_mine_as_the_bot();
    ASSERT_SHOWS("Gold medal");
    ASSERT_SHOWS("New best!");
    ASSERT_DOES_NOT_SHOW("Rewind");
    assert_picture("mine-cleared");
    press('r');
    ASSERT_SHOWS("You race your best.");
    clear_mine_as_the_bot();
    ASSERT_SHOWS("your best");
    ASSERT_DOES_NOT_SHOW("New best!");
    press(K_ESCAPE);
    ASSERT_STATE("level", "2");
}

SCREEN_TEST(the_next_mine_starts_by_itself_and_the_last_life_ends_the_game)
{
    lose_a_mine();
    choose_row("Next mine");
    wait_for_screen("Results");
    choose_row("Next mine");
    wait_for_text("Game over");
    Settings settings = session_in_play()->run.settings;
    choose_row("New game");
    ck_assert(!settings_equal(&session_in_play()->run.settings, &settings));
    ck_assert(run_is_ranked(&session_in_play()->run));
}

SCREEN_TEST(a_high_score_asks_for_a_name_once_and_keeps_twelve_characters)
{
    score_with_dan();
    ASSERT_SHOWS("High score!");
    ASSERT_SHOWS("You scored 1 diamond.");
    assert_picture("high-score-name");
    type_text("two words");
    press(K_ENTER);
    ASSERT_SHOWS("letters, digits");
    for (int i = 0; i < 9; i++)
        press(K_BACKSPACE);
    type_text("Alexander-II");
    press(K_ENTER);
    ASSERT_SHOWS("Given up.");
    assert_picture("dan-results");
    Phrase name = best_name();
    ck_assert_str_eq(name.text, "Alexander-II");

    restart_app();
    score_with_dan();
    ASSERT_SCREEN("Results");
    ASSERT_SHOWS("Alexander-II");
    choose_row("Change the name");
    type_text("Bo");
    press(K_ENTER);
    name = best_name();
    ck_assert_str_eq(name.text, "Bo");
}

SCREEN_TEST(the_name_that_release_2_remembered_is_offered_and_kept)
{
    write_file(in_records("last-name"), "JOSÉ!");
    score_with_dan();
    press(K_ENTER);
    ASSERT_SCREEN("Results");
    Phrase name = best_name();
    ck_assert_str_eq(name.text, "JOSÉ!");
}

SCREEN_TEST(each_key_is_one_of_dans_turns_as_he_digs_climbs_out_and_takes_the_exit)
{
    set_option("seed", "7");
    start_game("dan");
    tap_keys("sss we", TURN);
    ASSERT_STATE("score", "1");
    ASSERT_STATE("ladders", "9");
    tap_keys("dddddddddddddddddd", 0);
    pass_time(10 * SECOND);
    ASSERT_STATE("level", "2");
    ASSERT_STATE("ladders", "10");
    ck_assert_uint_eq(frame_in_play(), 24);
    ASSERT_SCREEN("Play");
}

SCREEN_TEST(a_released_daily_game_of_dan_still_ends_after_1000_turns)
{
    resume_replay("game dan; seed 20260101; meta recorder p; meta daily 2026-01-01\nleft 998\n");
    choose_row("Resume");
    tap_keys("aa", TURN);
    ASSERT_SCREEN("End of the game");
    press(K_ENTER);
    ASSERT_SHOWS("turns");
    ck_assert_uint_eq(frame_in_play(), 1000);
}

SCREEN_TEST(an_expedition_that_gets_home_is_complete)
{
    resume_replay("game dan; levels 1; meta recorder p\nright 18\n");
    choose_row("Resume");
    tap_keys("d", TURN);
    ASSERT_SCREEN("End of the game");
    press(K_ENTER);
    ASSERT_SHOWS("Expedition complete");
}

SCREEN_TEST(a_match_ends_with_its_map_and_then_the_card)
{
    set_option("size", "400x300");
    set_option("map", "classic");
    set_option("seed", "1");
    set_option("lives", "1");
    set_option("bots", "hard");
    start_game("tunneler");
    tap_keys("w", 10 * SECOND);
    /* Firing uses up the tank's energy. */
    for (int shots = 0; shots < 500 && strcmp(screen_name(), "Play") == 0; shots++)
        tap_keys(" ", SECOND);
    ASSERT_SCREEN("End of the game");
    assert_picture("match-map");
    click(5, 5);
    assert_picture("match-results");
    choose_row("Show the map");
    ASSERT_SCREEN("End of the game");
    press(K_ENTER);
    Settings settings = session_in_play()->run.settings;
    press('r');
    ck_assert(settings_equal(&session_in_play()->run.settings, &settings));
    ck_assert_int_eq(session_in_play()->run.meta.players.bots[1], SKILL_HARD);
}
