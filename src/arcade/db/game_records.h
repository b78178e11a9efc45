/* The one record of each finished game. Tables, standings, ratings and histories all come from
 * these. Call the functions that change one in a transaction. */
#ifndef PROSPECTOR_ARCADE_DB_GAME_RECORDS_H
#define PROSPECTOR_ARCADE_DB_GAME_RECORDS_H
#include "arcade/db/accounts.h"
#include "store/saves/recordings.h"

typedef enum {
    KIND_RANKED,    /* it counts in the all-time table */
    KIND_DAILY,     /* a ranked try at the day's game */
    KIND_PRACTICE,  /* only its player may know of it */
    KIND_MATCH,     /* its players are in db/seats.h */
    KIND_RACE,      /* so are these; each runner's own game has a record too */
    KIND_OLD_DAILY, /* from a daily table of release 1.0, which wins no points */
    KIND_STARTING,  /* one of the scores that a table starts with */
    GAME_KINDS
} GameKind;

/* The words that the database uses, indexed by GameKind and ended by NULL. */
extern const char *const game_kind_names[];

typedef struct {
    char id[RECORDING_ID_SIZE];
    const Game *game;
    GameKind kind;
    bool of_variant;
    AccountNumber account;      /* NO_ACCOUNT for a guest, a match or a race */
    char player[3 * NAME_SIZE]; /* for a match or a race, as many names as fit */
    char date[DATE_SIZE];       /* for a daily game, the day whose game it is */
    int64_t ended;              /* in seconds since 1970 */
    uint64_t score;
    int64_t tie_break; /* of equal daily scores, the higher is ahead */
    uint64_t frames, seconds, pauses;
    bool is_rated;   /* for a match */
    bool is_removed; /* by the owner, so that it counts nowhere */
} GameRecord;

typedef struct {
    GameRecord *all; /* the caller frees it */
    size_t count;
} GameRecords;

void game_records_add(GameRecords *records, const GameRecord *record);
/* Returns the kind that visitors are told: ranked, daily, practice, match or race. */
const char *game_record_kind_name(const GameRecord *record);

/* What a finished run of one player counts as. */
GameKind game_kind_of(const Run *run);
/* Fills in all that a finished run says. The caller adds the player. */
GameRecord game_record_of(const Arcade *arcade, const Run *run, const char *id);

bool game_record_exists(const Arcade *arcade, const char *id);
bool game_record_find(const Arcade *arcade, const char *id, GameRecord *record);

/* A zeroed filter matches every game that has not been removed. */
typedef struct {
    unsigned kinds;        /* a bit for each GameKind */
    AccountNumber account; /* its own games, and the matches and races in which it had a seat */
    bool with_removed;
} GameFilter;

/* Gives `visit` each game that matches, the latest first, until it returns false. */
void game_records_visit(const Arcade *arcade, GameFilter filter,
                        bool (*visit)(void *context, const GameRecord *record), void *context);

/* Adds the record, or brings it up to date. A removed game stays removed. */
void game_record_store(const Arcade *arcade, const GameRecord *record);
/* Returns false if no game that counts has this id. */
bool game_record_remove(const Arcade *arcade, const char *id);
/* Removes an account's games, and its part in every match and race. */
void game_records_remove_all(const Arcade *arcade, AccountNumber account);

#endif
