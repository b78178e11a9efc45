/* What a replay says about itself that is not the game. */
#ifndef PROSPECTOR_REPLAY_META_H
#define PROSPECTOR_REPLAY_META_H

#include "games/game.h"

enum { NAME_SIZE = 13, DATE_SIZE = sizeof "2000-01-01", FULL_SPEED = 100, MOST_LESSONS = 30 };

#define FIRST_DATE "1970-01-01"
enum { SECONDS_A_DAY = 24 * 60 * 60 };

typedef enum { CONTEST_NONE, CONTEST_DAILY, CONTEST_RACE } ContestKind;

/* A game by the wall clock, in milliseconds. `began` is since 1970, and 0 if it was not timed. */
typedef struct {
    uint64_t began, took, paused, last_pause;
    uint64_t pauses;
    bool is_paused, is_stopped;
} Timing;

typedef struct {
    bool recorded; /* written by this program, so a last line with no newline is a torn one */
    bool practice;
    bool single_stage;      /* one stage, played by itself; it is practice, but may set records */
    int lesson;             /* from 1, or 0 */
    int puzzle;             /* the same */
    int slowed_to;          /* the least speed in percent, or 0 if it was never slowed */
    int lag_ms;             /* the most that was allowed for */
    uint64_t stages_stored; /* how many stages have been offered to the records */
    bool needs_storing;     /* its score or records could not be stored when they were won */
    char date[DATE_SIZE];
    char daily[DATE_SIZE];
    char names[MAX_SEATS][NAME_SIZE];
    Skill bots[MAX_SEATS];
    unsigned aids_off;   /* a bit for each Aid */
    ContestKind contest; /* of an arcade, which sets its seed and its speed */
    Timing timing;
} Meta;

/* Indexed by Skill, and ended by NULL. */
extern const char *const skill_names[];
/* The same, as the bots are known to players; and the same for Aid. */
extern const char *const bot_names[], *const aid_names[];

/* Takes in a `meta` line. What it does not understand, it ignores. */
void meta_take(Meta *meta, const char *key, const char *text);
void meta_write(const Meta *meta, Text *out);

/* Just the names and the bots. After a change, that there are no bots is said too. */
void meta_write_seats(const Meta *meta, bool changed, Text *out);

/* Points a view at the players' names. */
void meta_fill_view(const Meta *meta, View *view);

/* False, with nothing changed, unless the text is shaped as a date. */
bool take_date(char date[static DATE_SIZE], const char *text);
void today_in_utc(char date[static DATE_SIZE]);
void date_after(char date[static DATE_SIZE], const char *from, int days);
int days_between(const char *earlier_date, const char *later_date);

/* The seed of a day's game: 20261225 for 2026-12-25. */
uint64_t daily_seed(const char *date);

#endif
