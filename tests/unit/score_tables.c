/* Tests the score tables, with one writer and with many at once. */
#include "store/records/records.h"
#include "store/records/scores.h"
#include "unit.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* The rank, or -2 if there was a warning. */
static int add(ScoreTable *table, uint64_t points, int id)
{
    Score score = {.points = points, .name = "A #B;"};
    snprintf(score.replay, sizeof score.replay, "game-%d", id);
    Problem warning;
    int rank;
    return score_table_add(home.text, table, &score, &(Text){0}, &rank, &warning) && !*warning.text
               ? rank
               : -2;
}

static bool has_replay(const char *id)
{
    return access(recording_path(home.text, id).text, F_OK) == 0;
}

START_TEST(a_score_goes_above_the_first_that_it_equals_and_takes_its_replay_along)
{
    ScoreTable table;
    score_table_init(&table, games[0], false, "");
    ck_assert_int_eq(add(&table, 1999, 1), -1);
    ck_assert_int_eq(add(&table, 2000, 2), 4);
    ck_assert_int_eq(add(&table, 2000, 2), 4);
    ck_assert(!has_replay("game-1") && has_replay("game-2"));
    ck_assert_int_eq(add(&table, 8000, 3), 1);
    ck_assert(!has_replay("game-2"));

    Problem warning;
    score_table_init(&table, games[0], false, "");
    ck_assert(score_table_load(home.text, &table, &warning));
    ck_assert_str_eq(table.scores[1].name, "A #B;");
    ck_assert_uint_eq(table.scores[4].points, 4000);
}
END_TEST

START_TEST(a_game_that_is_entered_twice_has_one_score_which_is_its_last)
{
    ScoreTable table;
    score_table_init(&table, games[0], false, "");
    ck_assert_int_eq(add(&table, 4001, 1), 3);
    ck_assert_int_eq(add(&table, 99999, 1), 0);
    ck_assert(has_replay("game-1"));
    ck_assert_int_eq(table.count, HIGH_SCORES);
    for (int rank = 1; rank < table.count; rank++)
        ck_assert_str_ne(table.scores[rank].replay, "game-1");
}
END_TEST

enum { GAMES = 50, TABLES = GAMES / HIGH_SCORES, DOOMED = 10 };

static ScoreTable crowded_table(int index)
{
    char date[32];
    ScoreTable table;
    snprintf(date, sizeof date, "2000-01-%02d", 1 + index % TABLES);
    score_table_init(&table, games[0], false, date);
    return table;
}

/* The doomed write low scores without end, so that they are killed in the middle of one. */
static void end_a_game(int index, int starting_gun)
{
    char byte;
    ScoreTable table = crowded_table(index);
    if (read(starting_gun, &byte, 1) != 0)
        _exit(EXIT_FAILURE);
    if (index < GAMES)
        _exit(add(&table, 1000 + (uint64_t)index, index) < 0);
    for (int id = 1000 * index;; id++)
        add(&table, 1, id);
}

START_TEST(fifty_games_ending_at_once_lose_no_score)
{
    int gun[2];
    pid_t children[GAMES + DOOMED];
    ck_assert_int_eq(pipe(gun), 0);
    for (int i = GAMES + DOOMED - 1; i >= 0; i--) {
        children[i] = fork();
        ck_assert_int_ge(children[i], 0);
        if (children[i] == 0) {
            close(gun[1]);
            end_a_game(i, gun[0]);
        }
    }
    close(gun[1]);
    int failures = 0;
    for (int i = GAMES - 1; i >= 0; i--) {
        int status = 1;
        waitpid(children[i], &status, 0);
        failures += status != 0;
        if (i >= GAMES - DOOMED) {
            kill(children[i + DOOMED], SIGKILL);
            waitpid(children[i + DOOMED], &status, 0);
        }
    }
    ck_assert_int_eq(failures, 0);
    for (int i = 0; i < GAMES; i++) {
        ScoreTable table = crowded_table(i);
        Problem warning;
        ck_assert(score_table_load(home.text, &table, &warning));
        const Score *score = &table.scores[HIGH_SCORES - 1 - i / TABLES];
        ck_assert_uint_eq(score->points, 1000 + (uint64_t)i);
        ck_assert(has_replay(score->replay));
    }
}
END_TEST

static void offer(Records *records, const void *best)
{
    records_offer_best(records, *(const Best *)best);
}

static void store_best(Records *records, BestKind kind, const char *id, uint64_t frames)
{
    Best best = {kind, {"2026-01-01", ""}, FULL_SPEED, .level = 1, .frames = frames};
    copy_string(best.source.replay, sizeof best.source.replay, id);
    Text replay = {0};
    text_add_string(&replay, "game pete\n");
    ck_assert(records_change(home.text, records, (RecordsChange){offer, &best, id, &replay},
                             &(Problem){0}));
    text_free(&replay);
}

START_TEST(a_best_time_without_its_replay_gives_way_to_a_slower_try)
{
    Records records = {.game = games[0]};
    store_best(&records, BEST_TIME, "quick", 100);
    store_best(&records, BEST_SCORE, "rich", 300);
    store_best(&records, BEST_TIME, "slow", 200);
    const Best *best = records_best(&records, BEST_TIME, FULL_SPEED, 1);
    ck_assert_str_eq(records_best_with_replay(&records, best)->source.replay, "quick");
    unlink(recording_path(home.text, "quick").text);
    ck_assert_str_eq(records_best_with_replay(&records, best)->source.replay, "rich");
    store_best(&records, BEST_TIME, "slow", 200);
    ck_assert_uint_eq(records_best(&records, BEST_TIME, FULL_SPEED, 1)->frames, 200);
    ck_assert(has_replay("slow"));
    records_free(&records);
}
END_TEST

void score_tables_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_home, remove_home);
    tcase_add_test(tests, a_score_goes_above_the_first_that_it_equals_and_takes_its_replay_along);
    tcase_add_test(tests, a_game_that_is_entered_twice_has_one_score_which_is_its_last);
    tcase_add_test(tests, a_best_time_without_its_replay_gives_way_to_a_slower_try);
    tcase_add_test(tests, fifty_games_ending_at_once_lose_no_score);
}
