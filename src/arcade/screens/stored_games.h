/* Opens the record of a finished game: its replay, or the result of a match or a race. */
#ifndef PROSPECTOR_ARCADE_SCREENS_STORED_GAMES_H
#define PROSPECTOR_ARCADE_SCREENS_STORED_GAMES_H
#include "arcade/db/seats.h"
#include "arcade/screens/lobby_state.h"

/* Offers to watch or race the game, or says why its replay cannot be had. */
void stored_game_open(Screen *owner, const char *id);

/* Returns one line, for a list, that says who played and how it went. */
Phrase stored_game_line(const Arcade *arcade, const GameRecord *record);
/* Returns a line for one player of a race or a match. A runner who is still digging has a time
 * that is not final, and is shown by what they have found. */
Phrase seat_line(const SeatRecord *seat, GameKind kind, bool is_over);

/* The latest finished races or matches, as rows of a list. */
enum { PAST_CONTESTS = 50 };

typedef struct {
    struct {
        char id[RECORDING_ID_SIZE];
        char line[LEAST_WIDTH];
    } all[PAST_CONTESTS];
    int count;
} PastContests;

void past_contests_read(PastContests *past, const Arcade *arcade, GameKind kind);

#endif
