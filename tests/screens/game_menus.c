/* Tests each game's own menu, and its help. */
#include "playing.h"
#include "stored_files.h"
#include "ui/dispatch.h"
#include "ui/screens/menus/game_help.h"
#include "ui/screens/menus/game_menu.h"

SCREEN_TEST(left_and_right_choose_the_level_and_fire_starts)
{
    game_menu_open(app, game_named("pete"));
    assert_picture("menus-pete");
    press(K_RIGHT);
    press(K_RIGHT);
    ASSERT_SHOWS("► Play");
    ASSERT_SHOWS("◄ 3 ►");
    select_row("Level");
    press(K_LEFT);
    press(' ');
    ASSERT_SHOWS("Press a key to start");
    press(K_LEFT);
    press(K_ESCAPE);
    SavedGames saved = saved_games_read(app->sessions.store.games.text);
    ck_assert(
        file_has(recording_path(app->sessions.store.games.text, saved.games->id), "\nlevel 2\n"));
    saved_games_free(&saved);
}

SCREEN_TEST(the_original_keys_work_in_petes_menu)
{
    game_menu_open(app, game_named("pete"));
    choose_row("Keys");
    ASSERT_SHOWS("◄ Original ►");
    press('p');
    press('s');
    ASSERT_SHOWS("◄ 2 ►");
}

SCREEN_TEST(the_scroller_goes_still_when_it_is_left_alone)
{
    game_menu_open(app, game_named("dan"));
    ck_assert(picture_changes_within(SECOND));
    app->active_at -= 110 * SECOND;
    ck_assert(app_wake(app).at == NEVER);
}

/* The bot scores a little, and then the player gives up and goes back to the menu. */
static void finish_with_a_low_score(Session *session)
{
    const Game *game = session->run.game;
    void *bot = game->bot->create(session->run.state, 0, SKILL_HARD);
    while (run_outcome(&session->run, 0).score == 0)
        live_force(&session->live, game->bot->act(bot, session->run.state), app->now);
    game->bot->destroy(bot);
    set_option("name", "Ada");
    game_menu_play(game_menu_open(app, game), session, (GhostChoice){0});
    press(K_LEFT);
    press(K_ESCAPE);
    choose_row("Give up");
    choose_row("Give up");
    choose_row("Back to the menu");
    ASSERT_SCREEN("Game menu");
}

SCREEN_TEST(the_verdict_follows_a_classic_game)
{
    finish_with_a_low_score(new_session("pete"));
    ASSERT_SHOWS("THAT WAS PATHETIC");
}

SCREEN_TEST(the_verdict_does_not_follow_a_daily_game)
{
    Session *session = new_session("pete");
    run_note(&session->run, "daily", "2026-03-14");
    finish_with_a_low_score(session);
    ASSERT_DOES_NOT_SHOW("PATHETIC");
}

SCREEN_TEST(each_of_dans_modes_has_its_own_high_scores)
{
    const Game *dan = game_named("dan");
    ScoreTable table;
    int rank;
    score_table_init(&table, dan, true, "");
    ck_assert(score_table_add(app->sessions.store.scores.text, &table,
                              &(Score){12, "Alexander", "a-game"}, &(Text){0}, &rank,
                              &(Problem){0}));
    game_menu_open(app, dan);
    assert_picture("menus-dan");
    ASSERT_SHOWS("Alexander");
    press(K_RIGHT);
    ASSERT_SHOWS("◄ Endless ►");
    ASSERT_DOES_NOT_SHOW("Alexander");
}

SCREEN_TEST(a_beginner_meets_the_weakest_bot_and_may_choose_a_friend)
{
    game_menu_open(app, game_named("tunneler"));
    assert_picture("menus-tunneler");
    ASSERT_SHOWS("◄ Mole (1 of 7) ►");
    press(K_LEFT);
    ASSERT_SHOWS("◄ A friend here ►");
    choose_row("Help");
    ASSERT_SHOWS("The player on the right");
}

static void beat_the_gopher(Records *records, const void *context)
{
    (void)context;
    records_offer_best(records,
                       (Best){BEST_EXTRA_RESULT, {"2026-03-01", "a-game"}, FULL_SPEED, .score = 3});
}

SCREEN_TEST(the_opponent_is_the_next_to_beat_unless_one_was_chosen)
{
    Records records = {.game = game_named("tunneler")};
    ck_assert(records_change(app->sessions.store.records.text, &records,
                             (RecordsChange){.apply = beat_the_gopher}, &(Problem){0}));
    game_menu_open(app, records.game);
    ASSERT_SHOWS("Marmot (4 of 7)");
    restart_app();
    set_option("bots", "vole");
    game_menu_open(app, records.game);
    ASSERT_SHOWS("Vole (2 of 7)");
    records_free(&records);
}

SCREEN_TEST(an_option_that_the_game_refuses_is_explained)
{
    set_option("size", "400x300");
    set_option("players", "8");
    game_menu_open(app, game_named("tunneler"));
    press(K_ENTER);
    ASSERT_SHOWS("Cannot start the game");
}

SCREEN_TEST(help_has_the_keys_and_the_legend_and_one_escape_closes_it)
{
    keymap_bind(&app->preferences.keymap, 'f', ACT_FIRE, false);
    game_menu_open(app, game_named("pete"));
    choose_row("Help");
    assert_picture("menus-help");
    ASSERT_DOES_NOT_SHOW("Nugget");
    press(K_PAGE_DOWN);
    ASSERT_SHOWS("Nugget");
    press(K_ESCAPE);
    ASSERT_SCREEN("Game menu");
}

SCREEN_TEST(every_game_has_help_that_fits_a_small_window)
{
    set_window(LEAST_WIDTH, LEAST_HEIGHT);
    for (int i = 0; games[i]; i++) {
        game_help_open(app, games[i], 1);
        ASSERT_SHOWS(games[i]->info->title);
        for (int page = 0; page < 4; page++) {
            ASSERT_DOES_NOT_SHOW("…");
            press(K_PAGE_DOWN);
        }
        ASSERT_DOES_NOT_SHOW("▼");
    }
}
