/* What a replay says about itself that is not the game. */
#ifndef PROSPECTOR_REPLAY_META_H
#define PROSPECTOR_REPLAY_META_H

#include "games/game.h"

enum { NAME_SIZE = 13, DATE_SIZE = sizeof "2000-01-01" };

typedef struct {
    bool recorded; /* written by this program, so a last line with no newline is a torn one */
    bool practice;
    bool owed; /* its score or records could not be stored when they were won */
    char date[DATE_SIZE];
    char daily[DATE_SIZE];
    char names[MAX_SEATS][NAME_SIZE];
    Skill bots[MAX_SEATS];
} Meta;

/* Indexed by Skill, and ended by NULL. */
extern const char *const skill_names[];

/* Takes in a `meta` line. What it does not understand, it ignores. */
void meta_take(Meta *meta, const char *key, const char *text);
void meta_write(const Meta *meta, Text *out);

/* Just the names and the bots. After a change, that there are no bots is said too. */
void meta_write_seats(const Meta *meta, bool changed, Text *out);

/* Points a view at the players' names. */
void meta_name_seats(const Meta *meta, View *view);

void today_in_utc(char date[static DATE_SIZE]);

/* The seed of a day's game: 20261225 for 2026-12-25. */
uint64_t daily_seed(const char *date);

#endif
