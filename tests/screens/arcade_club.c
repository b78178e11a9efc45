/* Tests adding a key, approval, who is waiting, and challenges. */
#include "arcade_visit.h"

#ifdef HAVE_SQLITE
#include "arcade/db/link_codes.h"
#include "arcade/db/notifications.h"
#include "arcade/db/race.h"
#include "arcade/db/status_file.h"
#include "arcade/policy/match_servers.h"
#include "ui/dispatch.h"

#include <stdlib.h>

static Phrase make_code(void)
{
    static const char before[] = "Your code is ";
    member("ada");
    visit_as("ada");
    choose_row("Add an SSH key");
    return phrase_of("%.9s", strstr(screen_text(), before) + strlen(before));
}

static void ask_to_link(const char *key)
{
    visit_as(key);
    choose_row("I have an account");
    answer_prompt("Ada");
}

SCREEN_TEST(a_code_adds_one_key_to_its_account)
{
    member("bob");
    Phrase code = make_code();
    assert_picture("arcade-link-code");
    test_arcade()->members_only = true;
    visit_as("laptop");
    choose_row("I have an account");
    answer_prompt("nobody");
    ASSERT_SHOWS("No account has that name.");
    answer_prompt("bob");
    answer_prompt(code.text);
    ASSERT_SHOWS("That code is wrong");

    ask_to_link("laptop");
    answer_prompt("AAAA-AAAA");
    answer_prompt("AAAA-AAAB");
    assert_picture("arcade-link-prompt");
    for (char *letter = code.text; *letter; letter++)
        *letter = *letter == '-' ? ' ' : (char)(*letter | 0x20);
    answer_prompt(code.text);
    ASSERT_SHOWS("You are ada.");
    visit_as("laptop");
    ASSERT_SHOWS("You are ada.");

    ask_to_link("phone");
    answer_prompt(code.text);
    ASSERT_SHOWS("That code is wrong");
}

SCREEN_TEST(a_code_allows_few_guesses_and_expires)
{
    Phrase code = make_code();
    for (int i = 0; i < LINK_CODE_GUESSES; i++) {
        ask_to_link(phrase_of("key%d", i).text);
        answer_prompt("AAAA-AAAA");
    }
    answer_prompt(code.text);
    ASSERT_SHOWS("That code is wrong");

    code = make_code();
    set_wall_clock(clock_wall() + SECOND * 60 * LINK_CODE_MINUTES);
    ask_to_link("laptop");
    answer_prompt(code.text);
    ASSERT_SHOWS("That code is wrong");
    ck_assert_int_eq(account_count_keys(test_arcade(), member("ada").number), 1);
}

SCREEN_TEST(a_new_name_waits_for_approval)
{
    write_config_file("arcade", "members-only yes\n");
    visit_as("ada");
    ASSERT_DOES_NOT_SHOW("Play as a guest");
    choose_row("Choose a name");
    answer_prompt("ada");
    assert_picture("arcade-approval");
    visit_as("ada");
    notify_lobbies(CHANGE_OF_ROOM);
    pass_time(SECOND);
    ASSERT_SCREEN("Welcome");

    Account ada = member("ada");
    account_approve(test_arcade(), &ada);
    notify_lobbies(CHANGE_OF_ROOM);
    wait_for_text("You are ada.");
}

SCREEN_TEST(an_idle_lobby_sleeps_until_something_changes)
{
    static const char *const rows[] = {"Races", "Matches", "Standings", "Who is here"};
    visit_as(NULL);
    ck_assert(app_wake(app).at == NEVER);
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        choose_row(rows[i]);
        ck_assert(app_wake(app).at == NEVER);
        press(K_ESCAPE);
    }
    other_visitor("bob");
    app_take_event(app, &(Event){.kind = EVENT_READABLE}, app->now);
    ck_assert(app->keeps_picture && app_wake(app).at == NEVER);
    choose_row("Races");
    choose_row("Open a new race");
    pass_time(SECOND);
    ck_assert(app_wake(app).at > app->now + 30 * SECOND);
}

SCREEN_TEST(the_lobby_shows_who_is_waiting)
{
    member("ada");
    visit_as("ada");
    const VisitorSlot *bob = other_visitor("bob"), *cy = other_visitor("cy");
    slot_announce_room(bob, "tunneler", "bob", "cy");
    wait_for_text("bob is waiting for a rated match.");
    slot_announce_room(cy, DOING_A_RACE, "7", NULL);
    wait_for_text("2 players are waiting.");
    slot_announce_room(other_visitor("alexanderthe"), "tunneler", "bob", "ada");
    wait_for_text("alexanderthe challenges you to a rated match.");
    pass_time(10 * SECOND);
    assert_picture("arcade-challenged");
    choose_row("Who is here");
    assert_picture("arcade-who-waits");

    Path mark = path_of("%s.playing", match_socket("bob").text);
    ck_assert(make_folders(folder_of(mark.text).text) && status_file_write(mark.text, ""));
    notify_lobbies(CHANGE_OF_ROOM);
    wait_for_text("bob In a match");
    ASSERT_DOES_NOT_SHOW("Challenges you");
}

static VisitorStatus status_of(const char *name)
{
    size_t count;
    VisitorStatus *all = connected_visitors(test_arcade(), &count), found = {0};
    for (size_t i = 0; i < count; i++)
        if (strcmp(all[i].name, name) == 0)
            found = all[i];
    free(all);
    return found;
}

SCREEN_TEST(a_challenge_lasts_while_its_sender_waits)
{
    other_visitor("bob");
    member("ada");
    visit_as("ada");
    choose_row("Who is here");
    choose_row("bob");
    assert_picture("arcade-challenge");
    choose_row("To a race");
    ASSERT_SHOWS("Waiting for bob.");
    VisitorStatus ada = status_of("ada");
    ck_assert_str_eq(ada.challenged, "bob");
    press(K_ESCAPE);
    ada = status_of("ada");
    ck_assert_str_eq(ada.challenged, "-");

    visit_as(NULL);
    choose_row("Who is here");
    choose_row("bob");
    ASSERT_SHOWS("Only members can challenge each other.");
}

SCREEN_TEST(accepting_a_challenge_joins_its_race)
{
    Race race;
    Settings settings;
    Problem problem;
    ck_assert(preferences_resolve(&app->preferences, games[0], &settings, &problem));
    ck_assert(race_join(&race, UINT64_MAX, &settings, "bob", &problem));
    slot_announce_room(other_visitor("bob"), DOING_A_RACE, "18446744073709551615", "ada");
    member("ada");
    visit_as("ada");
    choose_row("Who is here");
    press(K_ENTER);
    ASSERT_SHOWS("READY TO RACE");
    race_refresh(&race);
    ck_assert_int_eq(race_count(&race), 2);
}
#endif
