/* One player's records in one game: bests, history, totals, the daily streak and lessons. The
 * replay of each best, and of each game in the history, is kept beside the file until its row is
 * removed. */
#ifndef STORE_RECORDS_H
#define STORE_RECORDS_H

#include "replay/attempt_tracker.h"
#include "store/saves/recordings.h"

typedef enum {
    BEST_TIME,         /* the quickest clearing of a level */
    BEST_SCORE,        /* the highest score in a level */
    BEST_MEDAL,        /* the quickest clearing of a level, in proportion to the bot's time */
    BEST_GAME,         /* the highest score in a whole game */
    BEST_EXTRA_RESULT, /* the highest GameSummary.extra_result in a whole game */
    BEST_PUZZLE,       /* the quickest solution of a puzzle of the campaign */
    BEST_KINDS
} BestKind;

/* Whether each level has its own best of this kind. */
static inline bool best_is_per_level(BestKind kind)
{
    return kind == BEST_TIME || kind == BEST_SCORE || kind == BEST_MEDAL;
}

typedef enum {
    PLAYED_GAME,
    PLAYED_DAILY,
    PLAYED_PRACTICE,
    PLAYED_SINGLE_STAGE,
    PLAYED_KINDS
} PlayedKind;

/* Whether a game of this kind may set the bests for whole games. */
static inline bool played_sets_game_bests(PlayedKind kind)
{
    return kind == PLAYED_GAME || kind == PLAYED_DAILY;
}

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDALS } Medal;

/* These are the words in the records file. Each list is indexed by its enum, and ended by NULL. */
extern const char *const best_names[], *const played_names[], *const medal_names[];

typedef struct {
    char date[DATE_SIZE], replay[RECORDING_ID_SIZE];
} ReplayRef;

/* A personal best. There is at most one for each kind, speed and level. */
typedef struct {
    BestKind kind;
    ReplayRef source;
    uint64_t speed; /* in percent */
    /* The file has one column for these, and the kind says which it holds. */
    union {
        uint64_t level;      /* if best_is_per_level */
        uint64_t puzzle;     /* for BEST_PUZZLE: its number */
        uint64_t of_variant; /* for BEST_GAME: 1 for the game's variant, or else 0 */
    };
    uint64_t frames, score;
    /* The time from which the medal follows: a puzzle's par, or else the bot's time for the same
     * stage, which is 0 if the bot cannot clear it. */
    uint64_t bot_frames;
} Best;

typedef struct {
    PlayedKind kind;
    ReplayRef source;
    uint64_t speed, level, frames, score;
    StageTally tally;
} PlayedGame;

/* A player's try at a date's daily game: the first game that they play of it, which alone gives
 * that date's result. Any later one is practice. daily_records.h has the rules. */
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
    uint64_t puzzles; /* a bit for each that has been solved without having its time kept */
} Records;

/* `records` must be zeroed or already loaded, and is usable afterwards whatever happens. If it
 * returns false, `warning` says why. */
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

/* These two return NULL if there is no such row. For BEST_PUZZLE and BEST_GAME, `level` stands for
 * Best.puzzle and Best.of_variant. For BEST_EXTRA_RESULT it is 0. */
const Best *records_best(const Records *records, BestKind kind, int speed, int level);
const PlayedGame *records_played(const Records *records, const char *id);
/* Returns the best itself if its replay is there. For a stage whose replay is missing, returns the
 * next best attempt at that stage that has one, if any has. */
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
