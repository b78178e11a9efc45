/* libprospector: Prospector's games, for programs. prospector(3) is the reference.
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

/* Controls have a byte of these for each seat, from seat 0 at the low end. */
enum {
    PROSPECTOR_UP = 1,
    PROSPECTOR_DOWN = 2,
    PROSPECTOR_LEFT = 4,
    PROSPECTOR_RIGHT = 8,
    PROSPECTOR_FIRE = 16
};

enum { PROSPECTOR_NO_MEMORY = -1, PROSPECTOR_PLAYING, PROSPECTOR_BETWEEN, PROSPECTOR_OVER };
enum { PROSPECTOR_FIGURES = 8 };

typedef struct {
    int seats, rows, columns, pixel_rows, pixel_columns;
    const char *legend;  /* a character for each value in a grid */
    const char *figures; /* their names, parted by spaces */
} prospector_shape;

/* From the text of a replay, which may go on to play. On failure: NULL, and the reason. */
prospector_game *prospector_create(const char *replay, char *reason, size_t size);
prospector_game *prospector_copy(const prospector_game *game);
void prospector_destroy(prospector_game *game);
prospector_shape prospector_describe(const prospector_game *game);

/* Gives a seat to one of the bots or, with NULL, takes it back. Returns 0, or -1 if it cannot. */
int prospector_seat_bot(prospector_game *game, int seat, const char *name);
/* Holds the controls for so many frames, or until the status changes. Returns the status. */
int prospector_step(prospector_game *game, uint64_t controls, int frames);

int64_t prospector_score(const prospector_game *game, int seat);
/* Of a match that is over, the first seat that has won; or else -1. */
int prospector_winner(const prospector_game *game);
uint64_t prospector_frame(const prospector_game *game);
uint64_t prospector_hash(const prospector_game *game);
/* What that seat's player could see: rows by columns of bytes, and PROSPECTOR_FIGURES numbers. */
void prospector_observe(const prospector_game *game, int seat, uint8_t *grid, int32_t *figures);
/* Red, green and blue for each pixel. Returns 0, or PROSPECTOR_NO_MEMORY. */
int prospector_pixels(prospector_game *game, int seat, uint8_t *pixels);
/* The game so far. The text is the game's own until its next call. NULL if memory has run out. */
const char *prospector_replay(prospector_game *game);

/* Steps and observes seat 0 of many games. Each array has an entry for each; `grids` may be NULL.
 */
void prospector_step_many(prospector_game *const *batch, size_t count, const uint8_t *controls,
                          int frames, uint8_t *grids, int32_t *figures, int64_t *scores,
                          int8_t *statuses);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
