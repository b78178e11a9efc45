/* Tests, through the installed form of the library, what was added to it after release 2.0. */
#include <prospector.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) require(condition, #condition)

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static void test_a_copy_carries_its_bots(const char *settings, int seat, int frames)
{
    prospector_game *game = prospector_create(settings, NULL, 0);
    REQUIRE(prospector_seat_bot(game, seat, "marmot") == 0);
    prospector_step(game, 0, frames);
    prospector_game *copy = prospector_copy(game);
    prospector_game *resumed = prospector_resume(prospector_replay(game), NULL, 0);
    for (int frame = 0; frame < 400; frame++) {
        prospector_step(game, 0, 1);
        prospector_step(resumed, 0, 1);
    }
    REQUIRE(prospector_hash(resumed) == prospector_hash(game));
    prospector_destroy(resumed);
    uint64_t hash = prospector_hash(game);
    prospector_destroy(game);
    for (int frame = 0; frame < 400; frame++)
        prospector_step(copy, 0, 1);
    REQUIRE(prospector_hash(copy) == hash);
    prospector_destroy(copy);
}

static void test_the_state_is_shown(void)
{
    char reason[100];
    prospector_game *game = prospector_create("seed 7; wait 5", NULL, 0);
    REQUIRE(strcmp(prospector_show(game, "frame pete.0", NULL, 0),
                   "{\"frame\":5,\"pete.0\":44}\n") == 0);
    REQUIRE(strstr(prospector_show(game, NULL, NULL, 0), "\"hash\":"));
    REQUIRE(!prospector_show(game, "scroe", reason, sizeof reason) && strstr(reason, "'score'"));
    prospector_destroy(game);
}

static void test_a_mine_ends(const char *bot, uint64_t controls, int ending)
{
    prospector_game *game = prospector_create("seed 7", NULL, 0);
    prospector_seat_bot(game, 0, bot);
    REQUIRE(prospector_mine_ending(game) == PROSPECTOR_NOT_ENDED);
    REQUIRE(prospector_step(game, controls, 100000) == PROSPECTOR_BETWEEN);
    REQUIRE(prospector_mine_ending(game) == ending);
    REQUIRE(prospector_step(game, 0, 100000) == PROSPECTOR_PLAYING);
    REQUIRE(prospector_mine_ending(game) == PROSPECTOR_NOT_ENDED);
    prospector_destroy(game);
}

#ifdef __GLIBC__
#include <malloc.h>

static void create_and_destroy_map(int number)
{
    char text[8000] = "game tunneler; size 400x300\n";
    for (int row = 0; row < 300; row++)
        snprintf(text + strlen(text), 40, "ground 10 %d %d\n", 380 - number, 10 + number);
    prospector_game *game = prospector_create(text, NULL, 0);
    REQUIRE(game != NULL);
    prospector_destroy(game);
}

static void test_maps_are_freed(void)
{
    for (int number = 0; number < 10; number++) /* this fills the allocator's caches */
        create_and_destroy_map(number);
    size_t in_use = mallinfo2().uordblks;
    for (int number = 10; number < 70; number++)
        create_and_destroy_map(number);
    REQUIRE(mallinfo2().uordblks < in_use + 30000); /* 60 maps would take 180,000 bytes */
}
#endif

int main(void)
{
#ifdef __GLIBC__
    test_maps_are_freed();
#endif
    test_a_copy_carries_its_bots("game tunneler; map skirmish; seed 1", 1, 200);
    test_a_copy_carries_its_bots("game pete; seed 7", 0, 101);
    test_a_copy_carries_its_bots("game dan; seed 7", 0, 33);
    test_the_state_is_shown();
    test_a_mine_ends("marmot", 0, PROSPECTOR_CLEARED);
    test_a_mine_ends(NULL, PROSPECTOR_DOWN, PROSPECTOR_DIED);
    return EXIT_SUCCESS;
}
