/* Enters a session's stages and its game in the player's records. Entering anything twice does no
 * harm, so whatever fails, or is cut short by a kill, is simply offered again. */
#ifndef PROSPECTOR_PLAY_RECORD_KEEPER_H
#define PROSPECTOR_PLAY_RECORD_KEEPER_H

#include "play/save_file.h"
#include "store/records.h"

typedef struct {
    Attempt attempt;
    uint64_t number; /* among the game's stages, from 1 */
    Best best;
    bool bot_has_run;
} Unbooked;

enum { MOST_UNBOOKED = 32 };

typedef struct {
    Locker *locker;
    const Run *run;
    const Lesson *puzzle; /* if the run is one */
    AttemptTracker tracker;
    Records records; /* as last read */
    Unbooked *unbooked;
    size_t unbooked_count;
    bool game_is_booked;

    /* For the results: the bests as they stood before the last stage ended, or zeroed. */
    Best before[BEST_KINDS];
    uint64_t bot_frames; /* for that stage, if it was cleared and counts */
} Book;

/* Reads the records, and follows the run from frame 0. */
void book_open(Book *book, Locker *locker, Run *run);
void book_close(Book *book);
int book_speed(const Book *book);
/* Whether the run's stages may set records. */
bool book_counts(const Book *book);
/* Whether another game has had the first try at this daily one. `id` may be empty. An arcade
 * judges its own contests. */
bool book_daily_is_taken(const Book *book, const char *id);

/* These return false if something is still to be stored. `id` is that of the game's recording. */
bool book_try_daily(Book *book, const char *id);
bool book_stages(Book *book, const char *id);
bool book_game(Book *book, const Save *save);

#endif
