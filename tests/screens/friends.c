/* Tests the screens for playing with friends, against a real server and other clients. */
#include "ui/screens/friends/friends.h"
#include "network.h"
#include "ui/dispatch.h"
#include "ui/screens/friends/join_match.h"

#include <sys/socket.h>
#include <unistd.h>

static void join(bool watching)
{
    join_match_open(app, &(MatchAddress){SOCKET, "ada", .watching = watching});
    wait_for_text("Waiting room");
}

/* The player has seat 1, and the client that this returns has seat 2. */
static Client *begin_duel(void)
{
    open_network();
    join(false);
    Client *bo = add_other("bo");
    client_set_ready(bo, true);
    choose_row("Ready");
    pass_time(2 * SECOND);
    ASSERT_SCREEN("Match");
    return bo;
}

/* A tank that drives out of its base firing soon has no energy left. */
static void let_lose(Client *loser)
{
    client_hold(loser, 0, HELD_DOWN | HELD_FIRE);
    wait_for_text("Enter Results");
    pass_time(3 * SECOND);
    press(K_ENTER);
}

static void type_address(const char *address)
{
    friends_open(app, default_match_game());
    choose_row("Join a match");
    type_text(address);
    press(K_ENTER);
}

static bool replay_has(const char *text)
{
    return strstr(text_string(&network->match.recorder.out), text) != NULL;
}

SCREEN_TEST(the_menu_shows_what_a_host_would_play)
{
    set_option("map", "maze");
    friends_open(app, default_match_game());
    assert_picture("friends");
    choose_row("Password");
    type_text("sesame");
    press(K_ENTER);
    ck_assert_str_eq(list_selected_row(&app->screens->list)->value, "Set");
    ASSERT_DOES_NOT_SHOW("sesame");
}

SCREEN_TEST(join_takes_an_address_or_the_whole_command)
{
    static const char *const typed[] = {SOCKET, " $ prospector join  '" SOCKET "' "};
    open_network();
    for (int i = 0; i < 2; i++) {
        type_address(typed[i]);
        wait_for_text("1 ada (you)");
        press(K_ESCAPE);
        ASSERT_SCREEN("Play with friends");
    }
}

SCREEN_TEST(a_bad_address_is_refused_and_kept)
{
    type_address("localhost:99999");
    ASSERT_SHOWS("The port");
    ASSERT_SHOWS("localhost:99999");
    press(K_ESCAPE);
    type_address("./nobody");
    wait_for_text("Cannot reach a server");
    press(K_ENTER);
    ASSERT_SCREEN("Play with friends");
    join_match_open(app, &(MatchAddress){"./nobody", "ada", .gone_message = "It is over."});
    wait_for_text("It is over.");
}

SCREEN_TEST(a_silent_host_can_be_given_up_on)
{
    open_network();
    stop_server();
    type_address(SOCKET);
    assert_picture("friends-connecting");
    choose_row("Cancel");
    ASSERT_SCREEN("Play with friends");
}

SCREEN_TEST(a_password_is_asked_for_until_it_is_right)
{
    open_network();
    network->config.password = "open sesame?";
    type_address(SOCKET);
    wait_for_text("This match needs a password");
    press(K_ESCAPE);
    ASSERT_SCREEN("Play with friends");
    type_address(SOCKET);
    wait_for_text("This match needs a password");
    type_text("wrong");
    press(K_ENTER);
    wait_for_text("That password is wrong");
    type_text("open sesame?");
    pass_time(5 * SECOND);
    press(K_ENTER);
    wait_for_text("1 ada (you)");
}

SCREEN_TEST(a_new_or_an_old_server_can_ask_for_a_password)
{
    static const char *const refusals[] = {"! code password\n! refused in other words\n",
                                           "! refused " PASSWORD_REASON "\n"};
    open_network();
    stop_server();
    for (int i = 0; i < 2; i++) {
        type_address(SOCKET);
        pass_time(STEP);
        int fd = socket_accept(network->listeners.fds[0]);
        Phrase said = phrase_of("prospector 1\n%s", refusals[i]);
        write_all(fd, said.text, strlen(said.text));
        wait_for_text("This match needs a password");
        close(fd);
    }
}

SCREEN_TEST(the_waiting_room_shows_settings_players_and_the_address)
{
    open_network();
    join_match_open(app, &(MatchAddress){SOCKET, "ada", .invitation = "192.168.100.200:54321"});
    wait_for_text("Waiting room");
    client_set_ready(add_other("ALEXANDER123"), true);
    pass_time(3 * SECOND);
    assert_picture("friends-waiting-room");
    while (network->other_count < MAX_SEATS - 1)
        add_other(phrase_of("ALEXANDRA12%d", network->other_count).text);
    pass_time(3 * SECOND);
    assert_picture("friends-waiting-room-full");
}

SCREEN_TEST(ready_can_be_taken_back_and_a_countdown_waits_for_the_rest)
{
    open_network();
    network->config.is_rated = true;
    join(false);
    add_other("bo");
    ASSERT_SHOWS("rated match");
    choose_row("Ready");
    wait_for_text("The match starts in 29 s");
    choose_row("Not ready");
    wait_for_text("Choose Ready to start");
    remove_last_other(true);
    wait_for_text("Player bo has left.");
}

SCREEN_TEST(keys_steer_the_tank_on_the_server)
{
    begin_duel();
    assert_picture("friends-match");
    press(K_DOWN);
    pass_time(SECOND);
    ck_assert(replay_has("1:down"));
}

SCREEN_TEST(the_end_card_gives_the_series_and_a_rematch)
{
    Client *bo = begin_duel();
    press(K_ESCAPE); /* the card takes the place of whatever is open */
    let_lose(bo);
    client_set_ready(bo, true);
    wait_for_text("bo wants a rematch");
    ASSERT_SHOWS("Series: ada 1, bo 0");
    assert_picture("friends-end-card");
    choose_row("Rematch");
    pass_time(2 * SECOND);
    ASSERT_SCREEN("Match");
    let_lose(bo);
    press(K_ESCAPE);
    ASSERT_SCREEN("Waiting room");
    ASSERT_SHOWS("2 wins");
}

SCREEN_TEST(the_player_is_told_what_becomes_of_an_opponent)
{
    begin_duel();
    remove_last_other(false);
    wait_for_text("Player bo has lost the connection");
    wait_for_text("Player bo was away too long, and has lost");
    add_other("bo");
    ASSERT_SHOWS("Player bo is back");
    remove_last_other(true);
    wait_for_text("Player bo has left. A bot takes over");
}

SCREEN_TEST(leaving_a_match_asks_first_and_gives_the_seat_up)
{
    begin_duel();
    press(K_ESCAPE);
    choose_row("Leave the match");
    ASSERT_SHOWS("You will lose this match");
    press(K_DOWN);
    press(K_ENTER);
    pass_time(SECOND);
    ASSERT_SCREEN("Network");
    ck_assert_int_eq(network->match.seats[0].state, SEAT_EMPTY);
}

/* The client finds its connection silent, while the server goes on believing in it. */
static void cut_the_connection(void)
{
    ck_assert_int_eq(shutdown(app_wake(app).fd, SHUT_RD), 0);
}

SCREEN_TEST(a_lost_connection_comes_back_to_the_same_seat)
{
    begin_duel();
    cut_the_connection();
    wait_for_text("The connection is lost");
    pass_time(4 * SECOND);
    ASSERT_SCREEN("Match");
    press(K_UP);
    pass_time(SECOND);
    ck_assert(replay_has("1:up"));
}

SCREEN_TEST(a_player_who_was_away_too_long_loses_although_the_tank_wins)
{
    Client *bo = begin_duel();
    screen_close_above(&network->screen);
    pass_time(LONGEST_ABSENCE + SECOND);
    join_match_open(app, &(MatchAddress){SOCKET, .name = "ada"});
    pass_time(SECOND);
    let_lose(bo);
    ASSERT_SHOWS("You lose");
    ASSERT_SHOWS("You were away for over 20 seconds");
    ASSERT_SHOWS("Series: ada 0, bo 0");
}

SCREEN_TEST(a_match_that_ended_during_a_lost_connection_leads_to_the_waiting_room)
{
    begin_duel();
    cut_the_connection();
    match_stop(&network->match);
    wait_for_text("Waiting room: casual");
    ASSERT_SHOWS("1 ada (you)");
}

SCREEN_TEST(a_spectator_follows_any_seat_and_is_told_when_the_server_closes)
{
    open_network();
    join(true);
    ASSERT_SHOWS("You are watching");
    Client *bo = add_other("bo"), *cy = add_other("cy");
    client_set_ready(bo, true);
    client_set_ready(cy, true);
    pass_time(2 * SECOND);
    ASSERT_SCREEN("Match");
    assert_picture("friends-spectator");
    press(K_TAB);
    assert_picture("friends-spectator-second-seat");
    press(K_LEFT);
    ASSERT_SHOWS("1 bo ♥1 2 cy");
    let_lose(cy);
    ASSERT_SHOWS("Won by bo");
    ASSERT_DOES_NOT_SHOW("Rematch");
    stop_server();
    wait_for_text("The server has closed");
}
