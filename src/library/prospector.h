/* libprospector: Prospector's games, for programs. libprospector(3) is the reference.
 *
 * It never prints or exits. Different games may be used on different threads at once. */
#ifndef PROSPECTOR_H
#define PROSPECTOR_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct prospector_game prospector_game;

/* The controls have one byte of these bits for each seat. Seat 0 has the lowest byte. */
enum {
    PROSPECTOR_UP = 1,
    PROSPECTOR_DOWN = 2,
    PROSPECTOR_LEFT = 4,
    PROSPECTOR_RIGHT = 8,
    PROSPECTOR_FIRE = 16
};

/* The status of a game. PROSPECTOR_BETWEEN means between two lives or levels. */
enum { PROSPECTOR_NO_MEMORY = -1, PROSPECTOR_PLAYING, PROSPECTOR_BETWEEN, PROSPECTOR_OVER };
/* How a mine of Prospector Pete has ended. */
enum { PROSPECTOR_NOT_ENDED, PROSPECTOR_DIED, PROSPECTOR_CLEARED };
enum { PROSPECTOR_FIGURES = 8 };

typedef struct {
    int seats, rows, columns, pixel_rows, pixel_columns;
    const char *legend;  /* a character for each value in a grid */
    const char *figures; /* the names of the figures, separated by spaces */
} prospector_shape;

/* Creates a game from the text of a replay, and plays any controls in it. On failure it returns
 * NULL, and writes at most `size` bytes to `reason`. */
prospector_game *prospector_create(const char *replay, char *reason, size_t size);
/* Does the same with the text from prospector_replay, and also seats the bots that it names. They
 * play on as they would have in the game that it came from. */
prospector_game *prospector_resume(const char *replay, char *reason, size_t size);
/* The copy has the bots too, and plays on as the original does. Returns NULL if memory has run
 * out. */
prospector_game *prospector_copy(const prospector_game *game);
void prospector_destroy(prospector_game *game);
prospector_shape prospector_describe(const prospector_game *game);

/* Gives a seat to one of the bots or, with NULL, takes it back. Returns 0, or -1 if it cannot. */
int prospector_seat_bot(prospector_game *game, int seat, const char *name);
/* Holds the controls for so many frames, or until the status changes. Returns the status. */
int prospector_step(prospector_game *game, uint64_t controls, int frames);

int64_t prospector_score(const prospector_game *game, int seat);
/* Returns the first seat that has won a finished match, or else -1. */
int prospector_winner(const prospector_game *game);
/* Says how the last mine ended, from then until the next one begins. */
int prospector_mine_ending(const prospector_game *game);
uint64_t prospector_frame(const prospector_game *game);
uint64_t prospector_hash(const prospector_game *game);
/* Writes what that seat's player could see: `rows` by `columns` bytes to `grid`, and
 * PROSPECTOR_FIGURES numbers to `figures`. */
void prospector_observe(const prospector_game *game, int seat, uint8_t *grid, int32_t *figures);
/* Writes a red, a green and a blue byte for each pixel. Returns 0, or PROSPECTOR_NO_MEMORY. */
int prospector_pixels(prospector_game *game, int seat, uint8_t *pixels);
/* Returns the game so far as a replay, or NULL if memory has run out. The game owns the text, which
 * lasts until the next call on that game. */
const char *prospector_replay(prospector_game *game);
/* Returns the line of JSON that `show KEYS` would print in a replay. `keys` may be NULL. The text
 * lasts as prospector_replay's does. On failure it returns NULL, and writes the reason. */
const char *prospector_show(prospector_game *game, const char *keys, char *reason, size_t size);
/* Returns that seat's picture as 24 lines of text, which last as prospector_replay's do. Returns
 * NULL if there is no such seat, or if memory has run out. */
const char *prospector_screen(prospector_game *game, int seat);

/* Steps and observes seat 0 of many games. Each array has an entry for each game. `grids` may be
 * NULL. */
void prospector_step_many(prospector_game *const *batch, size_t count, const uint8_t *controls,
                          int frames, uint8_t *grids, int32_t *figures, int64_t *scores,
                          int8_t *statuses);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
