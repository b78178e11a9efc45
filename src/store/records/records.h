/* One player's records in one game: bests, history, totals, the daily streak and lessons. Each best
 * and each game of the history has a replay beside the file, which goes only when its row does. */
#ifndef STORE_RECORDS_H
#define STORE_RECORDS_H

#include "replay/attempt_tracker.h"
#include "store/saves/recordings.h"

typedef enum {
    BEST_TIME,
    BEST_SCORE,
    BEST_MEDAL,
    BEST_GAME,
    BEST_FEAT,
    BEST_PUZZLE,
    BEST_KINDS
} BestKind;
typedef enum {
    PLAYED_GAME,
    PLAYED_DAILY,
    PLAYED_PRACTICE,
    PLAYED_SINGLE_STAGE,
    PLAYED_KINDS
} PlayedKind;
typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDALS } Medal;

/* These are the words in the records file. Each list is indexed by its enum, and ended by NULL. */
extern const char *const best_names[], *const played_names[], *const medal_names[];

typedef struct {
    char date[DATE_SIZE], replay[RECORDING_ID_SIZE];
} ReplayRef;

/* A best for one stage, or with BEST_GAME and BEST_FEAT for a whole game. A whole game's level is
 * 0, or 1 for the variant. A puzzle has its number as the level, and its par as the bot's frames.
 */
typedef struct {
    BestKind kind;
    ReplayRef source;
    uint64_t speed, level, frames, score;
    uint64_t bot_frames; /* for the same stage; 0 if the bot cannot clear it */
} Best;

typedef struct {
    PlayedKind kind;
    ReplayRef source;
    uint64_t speed, level, frames, score;
    StageTally tally;
} PlayedGame;

/* The try that counts for one date's daily game. daily_records.h has the rules. */
typedef struct {
    ReplayRef source;
    uint64_t is_finished; /* the rest are 0 until it is */
    uint64_t speed, score, cleared;
    uint64_t streak; /* in all the games together, as it then stood */
} DailyTry;

/* Days in a row on which a daily game was played. */
typedef struct {
    char last[DATE_SIZE];
    uint64_t length;
} DaySpan;

enum { HISTORY_LENGTH = 100 };

typedef struct {
    const Game *game;
    Path folder; /* where the file and its replays are */
    Best *bests;
    size_t best_count;
    PlayedGame *history; /* the latest first */
    size_t history_count;
    uint64_t games, frames, score, cleared, deaths, found;
    DailyTry *tries;
    size_t try_count;
    DaySpan *spans;
    size_t span_count;
    uint64_t longest_streak;
    uint64_t lessons; /* a bit for each that has been passed */
    uint64_t puzzles; /* a bit for each that has been solved by a try whose time does not count */
} Records;

/* `records` must be zeroed or already loaded, and is usable afterwards whatever happens. A false
 * return comes with a warning. */
bool records_load(const char *folder, const Game *game, Records *records, Problem *warning);
void records_free(Records *records);

typedef struct {
    /* Applying it twice must give the same result as applying it once. */
    void (*apply)(Records *records, const void *context);
    const void *context;
    const char *id; /* The id of `replay`, or NULL. The replay is kept if a row then names it. */
    const Text *replay;
} RecordsChange;

/* Reads the records again under a lock, applies the change and writes them. False means that the
 * change is not stored yet. Even true may come with a warning, which is otherwise empty. */
bool records_change(const char *folder, Records *records, RecordsChange change, Problem *warning);

/* These two return NULL if there is no such row. */
const Best *records_best(const Records *records, BestKind kind, int speed, int level);
const PlayedGame *records_played(const Records *records, const char *id);
/* Returns the best itself if its replay is there. For a stage whose replay is missing, returns the
 * next best try at that stage that has one, if any has. */
const Best *records_best_with_replay(const Records *records, const Best *best);
/* Keeps the offer if it beats the present best. A stage's best whose replay is missing gives way
 * to any offer, or there would be no ghost to race until it was beaten. */
void records_offer_best(Records *records, Best best);
/* Adds a game to the history and the totals, unless it is already in the history. */
void records_add_played(Records *records, const PlayedGame *played);

Medal medal_for(uint64_t frames, uint64_t bot_frames);
/* Returns the longest time that wins the medal. */
uint64_t medal_frames(Medal medal, uint64_t bot_frames);

#endif
