/* A replay's `meta` lines. They describe a game, but have no effect on its state or its hash. */
#ifndef PROSPECTOR_REPLAY_META_H
#define PROSPECTOR_REPLAY_META_H

#include "base/date.h"
#include "replay/bot_names.h"

enum { NAME_SIZE = 13, FULL_SPEED = 100, MOST_LESSONS = 50, TITLE_SIZE = 64, SENTENCES_SIZE = 256 };

/* Who plays in each seat. */
typedef struct {
    char names[MAX_SEATS][NAME_SIZE]; /* empty if not known */
    Skill bots[MAX_SEATS];            /* SKILL_NONE for a person */
} MetaPlayers;

typedef enum { CONTEST_NONE, CONTEST_DAILY, CONTEST_RACE } ContestKind;

/* What kind of game it is. An ordinary game has all of these zeroed. */
typedef struct {
    bool practice;         /* it is kept out of the high scores */
    bool single_stage;     /* one stage, played by itself; it is practice, but may set records */
    bool rewound;          /* the player went back and played on, so it wins no medal */
    int lesson;            /* the lesson's number, from 1; or 0 */
    int puzzle;            /* the puzzle's number, from 1; or 0 */
    char daily[DATE_SIZE]; /* the date whose daily game it is, or empty */
    ContestKind contest;   /* an arcade's contest, which fixes the seed and the speed */
} MetaKind;

/* What the author of a hand-drawn stage says about it. Each part is optional. */
typedef struct {
    char title[TITLE_SIZE], aim[SENTENCES_SIZE], hint[SENTENCES_SIZE];
    uint64_t par;     /* the frames that the author took, from which the medal times follow */
    uint64_t par_for; /* if not 0, `par` holds only for the stage with this fingerprint */
    uint64_t points;  /* the least score that can win a medal */
} MetaStage;

/* What made the game easier or harder to play. */
typedef struct {
    int slowed_to;     /* the lowest speed in percent, or 0 if it was never slowed */
    int lag_ms;        /* the most lag that was allowed for */
    unsigned aids_off; /* a bit for each Aid */
} MetaAssists;

/* How long the game took by the wall clock, in milliseconds. */
typedef struct {
    uint64_t began; /* since 1970; 0 if the game was not timed */
    uint64_t took, paused, last_pause;
    uint64_t pauses; /* how many there were */
    bool is_paused, is_stopped;
} Timing;

/* How much of the game has reached the player's scores and records. */
typedef struct {
    uint64_t stages_stored; /* how many stages have been offered to the records */
    bool needs_storing;     /* its score or records could not be stored when they were won */
} MetaStorage;

typedef struct {
    bool recorded;        /* this program wrote it, so a last line with no newline was cut short */
    char date[DATE_SIZE]; /* when it was played */
    MetaPlayers players;
    MetaKind kind;
    MetaStage stage;
    MetaAssists assists;
    Timing timing;
    MetaStorage storage;
} Meta;

/* Returns the lowest speed at which the game was played, in percent. */
int meta_speed(const Meta *meta);

/* Applies one `meta` line. It ignores a line that it does not understand. */
void meta_take(Meta *meta, const char *key, const char *text);
/* Writes the `meta` lines with which a recording begins. */
void meta_write(const Meta *meta, Text *out);
/* Writes a line whose text is a title or sentences, in quotes if it needs them; or, if the text is
 * empty, nothing. */
void meta_write_text(const char *key, const char *text, Text *out);
/* Writes only the names and the bots. With `changed`, it also says so if there are no bots. */
void meta_write_seats(const Meta *meta, bool changed, Text *out);
/* Gives a view the players' names and the aids that are off. The meta must outlast the view. */
void meta_fill_view(const Meta *meta, View *view);

#endif
