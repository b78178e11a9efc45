/* The players of a finished match or race. */
#ifndef PROSPECTOR_ARCADE_DB_SEATS_H
#define PROSPECTOR_ARCADE_DB_SEATS_H
#include "arcade/db/game_records.h"

/* Ordered from worst to best. A runner has won if they finished the mine. The numbers are
 * stored. */
typedef enum { OUTCOME_LEFT, OUTCOME_LOST, OUTCOME_WON } SeatOutcome;

typedef struct {
    int seat; /* from 0 */
    AccountNumber account;
    char name[NAME_SIZE]; /* empty for a bot */
    SeatOutcome outcome;
    uint64_t score; /* in a race, the goodies found */
    uint64_t ms;    /* in a race, the time to the finish or to the last find */
    bool is_rated;
    char replay[RECORDING_ID_SIZE]; /* in a race, the id of the runner's own game, if known */
    int place;                      /* from 1; seats_read works it out */
} SeatRecord;

/* Reads the seats from first place to last, and returns how many there are. Players who are level
 * share a place. Those whose scores were removed are left out. */
int seats_read(const Arcade *arcade, const GameRecord *game, SeatRecord seats[static MAX_SEATS]);
/* Adds a seat, or brings it up to date. Call it in the transaction that stores the game. */
void seat_store(const Arcade *arcade, const char *game_id, const SeatRecord *seat);

#endif
