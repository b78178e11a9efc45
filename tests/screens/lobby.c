/* Tests the arcade's welcome, main menu, daily games, list of visitors and list of matches. */
#include "arcade_visit.h"
#include "playing.h"

#ifdef HAVE_SQLITE
#include "arcade/db/days.h"
#include "arcade/db/status_file.h"

SCREEN_TEST(a_new_key_is_asked_for_a_name)
{
    member("bob");
    visit_as("ada");
    assert_picture("arcade-welcome");
    choose_row("Choose a name");
    answer_prompt("bob");
    ASSERT_SHOWS("That name is taken.");
    answer_prompt("guest-1");
    ASSERT_SHOWS("kept for guests");
    answer_prompt("../x");
    ASSERT_SHOWS("letters or digits");
    answer_prompt("Ada");
    ASSERT_SCREEN("Main menu");
    visit_as("ada");
    ASSERT_SHOWS("You are ada.");
}

SCREEN_TEST(a_new_key_may_be_a_guest_if_guests_are_let_in)
{
    visit_as("ada");
    choose_row("Play as a guest");
    ASSERT_SHOWS("You are guest-1.");
    test_arcade()->guests = false;
    visit_as("ada");
    ASSERT_DOES_NOT_SHOW("Play as a guest");
}

SCREEN_TEST(the_lobby_has_the_message_and_the_rules)
{
    write_config_file("motd", "Finals on \033[2JFriday!\r\n");
    member("ada");
    visit_as("ada");
    select_row("Races");
    assert_picture("arcade-lobby");
    ASSERT_SHOWS("Finals on ?[2JFriday!");
    ASSERT_DOES_NOT_SHOW("Mine editor");
    set_window(80, 60);
    press('?');
    ASSERT_SHOWS("win 10, 7, 5, 4, 3 and 2 points");
}

SCREEN_TEST(a_long_message_has_a_page_of_its_own)
{
    Text motd = {0};
    for (int i = 0; i < 40; i++)
        text_printf(&motd, "Rule %%s %d.\n", i);
    write_config_file("motd", motd.data);
    text_free(&motd);
    visit_as(NULL);
    ASSERT_SHOWS("About this arcade has the rest.");
    choose_row("About this arcade");
    press(K_PAGE_DOWN);
    ASSERT_SHOWS("Rule %s 30.");
}

/* With this seed, a goodie is just to the right of the start. */
enum { LUCKY_SEED = 36 };

static void find_a_goodie(void)
{
    press('d');
    pass_time(SECOND);
    give_up();
}

static void play_daily_game(void)
{
    choose_row("Daily games");
    choose_row("Prospector Pete");
}

SCREEN_TEST(a_ranked_game_enters_the_arcades_table)
{
    member("ada");
    visit_as("ada");
    set_option("seed", phrase_of("%d", LUCKY_SEED).text);
    choose_row("Prospector Pete");
    choose_row("Play");
    find_a_goodie();
    visit_as(NULL);
    choose_row("Standings");
    for (int i = 0; i < 3; i++)
        press(K_RIGHT);
    choose_row(" 6 ada");
    ASSERT_SHOWS("ada scored 15 on 2026-03-14.");
    choose_row("Watch");
    ASSERT_SHOWS("Pause");
}

SCREEN_TEST(only_the_first_daily_try_counts)
{
    Problem problem;
    Day day = day_of(game_find("pete", &problem), "2026-03-14");
    day_set_seed(test_arcade(), &day, LUCKY_SEED);
    member("ada");
    for (int visit = 0; visit < 2; visit++) {
        visit_as("ada");
        play_daily_game();
        find_a_goodie();
    }
    ck_assert_int_eq(database_number(test_arcade()->database,
                                     "SELECT group_concat(kind) = 'daily,practice' FROM"
                                     " (SELECT kind FROM games WHERE account ORDER BY rowid)",
                                     NULL),
                     1);
    visit_as("ada");
    choose_row("Daily games");
    select_row("Prospector Pete");
    ASSERT_SHOWS("You scored 15: 1st of 1.");
}

SCREEN_TEST(a_day_whose_seed_was_lost_gets_no_other)
{
    database_run(test_arcade()->database, "INSERT INTO days VALUES ('2026-03-14', 'pete', NULL)",
                 NULL);
    member("ada");
    visit_as("ada");
    play_daily_game();
    ASSERT_SHOWS("lost with a damaged file");
}

static void announce_game(const VisitorSlot *slot, const char *daily)
{
    Path path = path_of("%s/%d.replay", test_arcade()->folder.text, slot->number);
    Run run = {0};
    copy_string(run.meta.kind.daily, DATE_SIZE, daily);
    ck_assert(status_file_write(path.text, "game dan\nseed 10\ndown 2\n"));
    slot_announce(slot, "dan", &run, path.text);
}

SCREEN_TEST(others_can_be_watched_but_not_at_todays_game)
{
    visit_as(NULL);
    choose_row("Who is here");
    ASSERT_SHOWS("Nobody else is here");
    announce_game(other_visitor("bob"), "");
    announce_game(other_visitor("cy"), "2026-03-14");
    slot_announce(other_visitor("dee"), DOING_A_RACE, NULL, NULL);
    slot_announce(other_visitor("eve"), "tunneler", NULL, NULL);
    slot_announce(other_visitor("fay"), DOING_A_COMMAND, NULL, NULL);
    other_visitor("gus");
    wait_for_text("gus");
    assert_picture("arcade-who");

    choose_row("cy");
    ASSERT_SHOWS("Have your own ranked try first.");
    press(K_ESCAPE);
    announce_game(other_visitor("abe"), "");
    pass_time(2 * SECOND);
    ck_assert_str_eq(list_selected_row(&app->screens->list)->label, "cy");
    choose_row("bob");
    press('?');
    ASSERT_DOES_NOT_SHOW("Take over");
}

SCREEN_TEST(past_matches_are_listed_with_their_results)
{
    add_duel("ada", "bob");
    add_duel("alexanderthe", "bartholomews");
    visit_as("ada");
    choose_row("Matches");
    assert_picture("arcade-matches");
    choose_row("03-14  ada beat bob");
    assert_picture("arcade-match-result");
    press(K_ENTER);
    ASSERT_SHOWS("does not have this game's replay");
    visit_as(NULL);
    choose_row("Matches");
    ASSERT_DOES_NOT_SHOW("Start a rated match");
}
#endif
