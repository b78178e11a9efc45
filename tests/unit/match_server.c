/* Tests the match server's rules of seats and fair play, with made-up time and no sockets. */
#include "net/peer.h"
#include "unit.h"

#include <string.h>

#define STEP (50 * MILLISECOND)

enum { MOST_VISITORS = 8 };

/* A connection, and all that the server has sent on it. */
typedef struct {
    Peer peer;
    Text heard;
    bool is_silent;
} Visitor;

static MatchConfig config;
static Match match;
static Visitor visitors[MOST_VISITORS];
static int visitor_count;
static Nanos now;
static Text written;
static StartingPlayer results[MAX_SEATS];

static void note_written(void *context, const char *replay, size_t length)
{
    (void)context;
    text_add(&written, replay, length);
}

static void note_ended(void *context, const Run *run,
                       const StartingPlayer starting_players[MAX_SEATS])
{
    (void)context;
    (void)run;
    memcpy(results, starting_players, sizeof results);
}

static void open_server(void)
{
    static const char *const chosen[][2] = {{"size", "600x400"}, {"lives", "1"}, {"seed", "1"}};
    Problem problem;
    config = (MatchConfig){.bots = "easy", .written = note_written, .ended = note_ended};
    settings_init(&config.settings, default_match_game());
    for (int i = 0; i < 3; i++)
        ck_assert(settings_set(&config.settings, chosen[i][0], chosen[i][1], &problem));
    ck_assert(match_init(&match, &config, &problem));
    now = SECOND;
}

static void close_server(void)
{
    while (visitor_count > 0) {
        peer_free(&visitors[--visitor_count].peer);
        text_free(&visitors[visitor_count].heard);
    }
    match_free(&match);
    text_free(&written);
}

static void say(Visitor *visitor, const char *lines)
{
    peer_receive(&visitor->peer, &match, lines, strlen(lines), now);
}

static void pass(Nanos time)
{
    for (Nanos end = now + time; now < end;) {
        now += STEP;
        match_tick(&match, now);
        for (int i = 0; i < visitor_count; i++) {
            Visitor *visitor = &visitors[i];
            if (!visitor->is_silent)
                say(visitor, "ping\n");
            peer_tick(&visitor->peer, &match, now);
            text_add_string(&visitor->heard, text_string(&visitor->peer.out));
            text_cut(&visitor->peer.out, 0);
        }
    }
}

static Visitor *arrive(const char *name, const char *wish)
{
    ck_assert_int_lt(visitor_count, MOST_VISITORS);
    Visitor *visitor = &visitors[visitor_count++];
    *visitor = (Visitor){0};
    peer_init(&visitor->peer, now);
    say(visitor, phrase_of("prospector 1\nname %s\ntoken %s\n%s\n", name, name, wish).text);
    pass(2 * STEP);
    return visitor;
}

static void hang_up(Visitor *visitor)
{
    peer_drop(&visitor->peer, &match, NULL);
}

static Visitor *ann, *bob;

static void begin_duel(void)
{
    ann = arrive("ann", "play");
    bob = arrive("bob", "play");
    say(ann, "ready\n");
    say(bob, "ready\n");
    pass(2 * SECOND);
    ck_assert(match.running);
}

/* Bob drives out of his base firing, until his energy is gone. */
static void let_bob_lose(void)
{
    say(bob, "2:down+fire\n");
    for (int i = 0; i < 2000 && match.running; i++)
        pass(STEP);
    pass(STEP);
    ck_assert(!match.running);
    ck_assert(run_outcome(&match.run, 0).won);
}

/* How far a replay's text has got, in seconds. Notes in it are skipped. */
static double seconds_in(const Text *replay)
{
    int frames = 0;
    for (const char *line = text_string(replay); (line = strchr(line, '\n')) && *++line;)
        frames += strncmp(line, "wait", 4) == 0 || line[1] == ':';
    return (double)(frames * match.run.game->frame_time) / SECOND;
}

START_TEST(a_player_who_rejoins_the_waiting_room_gets_no_second_seat)
{
    Visitor *old = arrive("ann", "play");
    old->is_silent = true;
    Visitor *new = arrive("ann", "play");
    pass(3 * SECOND);
    ASSERT_HAS(new->heard.data, "! seat 1\n");
    ASSERT_HAS(new->heard.data, "! place 2 empty");
    ASSERT_HAS(old->heard.data, "you have joined again");
}
END_TEST

START_TEST(two_live_windows_are_two_players_unless_names_are_accounts)
{
    arrive("ann", "play");
    ASSERT_HAS(arrive("ann", "play")->heard.data, "! seat 2\n");
    arrive("bob", "play");
    config.one_seat_each = true;
    ASSERT_HAS(arrive("bob", "play")->heard.data, "! seat 3\n");
}
END_TEST

START_TEST(a_match_is_rated_only_among_those_who_were_ready)
{
    config.is_rated = true;
    ann = arrive("ann", "play");
    bob = arrive("bob", "play");
    arrive("cy", "play");
    say(ann, "ready\n");
    say(bob, "ready\n");
    pass(32 * SECOND);
    match_stop(&match);
    ASSERT_HAS(ann->heard.data, "! rated\n");
    ck_assert(results[0].is_rated && results[1].is_rated);
    ck_assert_str_eq(results[2].name, "cy");
    ck_assert(!results[2].is_rated);
}
END_TEST

START_TEST(a_casual_match_rates_nobody_and_is_seen_live)
{
    begin_duel();
    Visitor *spectator = arrive("cy", "watch");
    pass(5 * SECOND);
    ASSERT_HAS(ann->heard.data, "! casual\n");
    ck_assert_double_gt(seconds_in(&spectator->heard), 5);
    ck_assert_str_eq(written.data, match.recorder.out.data);
    let_bob_lose();
    ck_assert(!results[0].is_rated && !results[1].is_rated);
}
END_TEST

START_TEST(a_short_absence_is_forgiven)
{
    begin_duel();
    hang_up(ann);
    pass(19 * SECOND);
    ann = arrive("ann", "play");
    let_bob_lose();
    ck_assert(!results[0].lost_by_absence && !results[1].lost_by_absence);
    ASSERT_HAS(bob->heard.data, "! wins 1 1\n");
}
END_TEST

START_TEST(absences_of_over_twenty_seconds_in_all_lose_even_if_the_tank_wins)
{
    begin_duel();
    for (int i = 0; i < 2; i++) {
        hang_up(ann);
        pass(10 * SECOND + 5 * STEP);
        ann = arrive("ann", "play");
    }
    ASSERT_HAS(bob->heard.data, "! absent 1\n");
    let_bob_lose();
    ck_assert(results[0].lost_by_absence && !results[1].lost_by_absence);
    ASSERT_LACKS(bob->heard.data, "! wins");
}
END_TEST

START_TEST(silence_counts_as_absence_from_its_start)
{
    begin_duel();
    ann->is_silent = true;
    pass(19 * SECOND);
    ck_assert(!match.starting_players[0].lost_by_absence);
    pass(2 * SECOND);
    ck_assert(match.starting_players[0].lost_by_absence);
}
END_TEST

START_TEST(a_player_who_has_left_at_the_end_has_lost)
{
    begin_duel();
    say(ann, "bye\n");
    pass(SECOND);
    match_stop(&match);
    ck_assert(results[0].lost_by_absence && !results[1].lost_by_absence);
}
END_TEST

START_TEST(spectators_and_the_file_get_a_rated_match_twenty_seconds_late)
{
    config.is_rated = true;
    Visitor *early = arrive("cy", "watch");
    begin_duel();
    pass(17 * SECOND);
    ASSERT_LACKS(early->heard.data, "! start");
    ASSERT_HAS(written.data, "game tunneler");
    ck_assert_double_eq(seconds_in(&written), 0);

    pass(8 * SECOND);
    Visitor *late = arrive("di", "watch");
    double expected = seconds_in(&ann->heard) - 20;
    ck_assert_double_gt(expected, 5);
    ck_assert_double_eq_tol(seconds_in(&early->heard), expected, 0.2);
    ck_assert_double_eq_tol(seconds_in(&late->heard), expected, 0.2);
    ck_assert_double_eq_tol(seconds_in(&written), expected, 0.2);
}
END_TEST

START_TEST(spectators_see_the_end_of_a_rated_match_although_the_next_has_begun)
{
    config.is_rated = true;
    Visitor *spectator = arrive("cy", "watch");
    begin_duel();
    let_bob_lose();
    ck_assert_str_eq(written.data, match.recorder.out.data);
    double length = seconds_in(&written);
    say(ann, "ready\n");
    say(bob, "ready\n");
    pass(19 * SECOND);
    ASSERT_LACKS(spectator->heard.data, "\nend\n");
    pass(SECOND + 4 * STEP);
    const char *end = strstr(spectator->heard.data, "\nend\n");
    ck_assert_ptr_nonnull(end);
    ASSERT_HAS(end, "! start\n");
    ck_assert_double_eq(seconds_in(&spectator->heard), length);
}
END_TEST

START_TEST(nobody_new_gets_a_seat_in_a_rated_match_that_has_begun)
{
    config.is_rated = true;
    begin_duel();
    say(bob, "bye\n");
    ASSERT_HAS(arrive("cy", "play")->heard.data, "! full\n");
    ASSERT_HAS(arrive("bob", "play")->heard.data, "! seat 2\n");
}
END_TEST

START_TEST(an_account_cannot_watch_its_own_match)
{
    config.one_seat_each = true;
    Visitor *before = arrive("bob", "watch");
    begin_duel();
    say(ann, "bye\n");
    Visitor *spies[] = {before, arrive("bob", "watch"), arrive("ann", "watch")};
    for (int i = 0; i < 3; i++) {
        ASSERT_HAS(spies[i]->heard.data, "so you cannot watch it");
        ASSERT_LACKS(spies[i]->heard.data, "! start");
    }
    ASSERT_HAS(arrive("cy", "watch")->heard.data, "! start");
}
END_TEST

START_TEST(a_score_in_the_series_stays_with_its_player)
{
    begin_duel();
    let_bob_lose();
    say(ann, "bye\n");
    ann = arrive("ann", "play");
    ASSERT_HAS(ann->heard.data, "! wins 1 1\n");
    ASSERT_HAS(ann->heard.data, "! played 1\n");
    say(ann, "bye\n");
    ASSERT_LACKS(arrive("cy", "play")->heard.data, "! wins");
}
END_TEST

void match_server_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, open_server, close_server);
    tcase_add_test(tests, a_player_who_rejoins_the_waiting_room_gets_no_second_seat);
    tcase_add_test(tests, two_live_windows_are_two_players_unless_names_are_accounts);
    tcase_add_test(tests, a_match_is_rated_only_among_those_who_were_ready);
    tcase_add_test(tests, a_casual_match_rates_nobody_and_is_seen_live);
    tcase_add_test(tests, a_short_absence_is_forgiven);
    tcase_add_test(tests, absences_of_over_twenty_seconds_in_all_lose_even_if_the_tank_wins);
    tcase_add_test(tests, silence_counts_as_absence_from_its_start);
    tcase_add_test(tests, a_player_who_has_left_at_the_end_has_lost);
    tcase_add_test(tests, spectators_and_the_file_get_a_rated_match_twenty_seconds_late);
    tcase_add_test(tests, spectators_see_the_end_of_a_rated_match_although_the_next_has_begun);
    tcase_add_test(tests, nobody_new_gets_a_seat_in_a_rated_match_that_has_begun);
    tcase_add_test(tests, an_account_cannot_watch_its_own_match);
    tcase_add_test(tests, a_score_in_the_series_stays_with_its_player);
}
