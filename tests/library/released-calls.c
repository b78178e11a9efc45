/* A program as it was written for release 2.0. It is compiled with that release's header, and runs
 * with today's shared library. */
#include <prospector.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) require(condition, #condition)

enum { THREADS = 4 };

static void require(int holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

/* Plays, copies, and checks that the copy and the replay come to the same. */
static void *play(void *result)
{
    static const char *const replays[] = {"seed 7", "game dan; down",
                                          "game tunneler; size 400x300; ground 300x 10 380 10"};
    uint64_t sum = 0;
    for (size_t i = 0; i < sizeof replays / sizeof *replays; i++) {
        prospector_game *game = prospector_create(replays[i], NULL, 0);
        prospector_shape shape = prospector_describe(game);
        uint8_t *bytes = malloc(3 * (size_t)shape.pixel_rows * (size_t)shape.pixel_columns);
        int32_t figures[PROSPECTOR_FIGURES];
        prospector_step(game, PROSPECTOR_DOWN, 40);
        prospector_game *copy = prospector_copy(game);
        REQUIRE(prospector_step(game, PROSPECTOR_RIGHT | PROSPECTOR_FIRE, 30) ==
                PROSPECTOR_PLAYING);
        REQUIRE(prospector_hash(copy) != prospector_hash(game));
        prospector_step(copy, PROSPECTOR_RIGHT | PROSPECTOR_FIRE, 30);
        prospector_game *again = prospector_create(prospector_replay(copy), NULL, 0);
        REQUIRE(again && prospector_hash(again) == prospector_hash(game));
        prospector_observe(game, 0, bytes, figures);
        for (int cell = 0; cell < shape.rows * shape.columns; cell++)
            REQUIRE(bytes[cell] < strlen(shape.legend));
        REQUIRE(prospector_pixels(game, 0, bytes) == 0);
        for (int byte = 0; byte < 3 * shape.pixel_rows * shape.pixel_columns; byte++)
            sum = 31 * sum + bytes[byte];
        free(bytes);
        prospector_destroy(again);
        prospector_destroy(copy);
        prospector_destroy(game);
    }
    *(uint64_t *)result = sum;
    return NULL;
}

int main(void)
{
    char reason[100];
    REQUIRE(!prospector_create("level 99", reason, sizeof reason) && strstr(reason, "level"));
    pthread_t threads[THREADS];
    uint64_t results[THREADS];
    for (int i = 0; i < THREADS; i++)
        REQUIRE(pthread_create(&threads[i], NULL, play, &results[i]) == 0);
    for (int i = 0; i < THREADS; i++)
        REQUIRE(pthread_join(threads[i], NULL) == 0 && results[i] == results[0] && results[i]);
    return EXIT_SUCCESS;
}
