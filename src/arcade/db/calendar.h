/* The arcade's days, weeks and seasons. Only this file decides when a day turns. */
#ifndef PROSPECTOR_ARCADE_DB_CALENDAR_H
#define PROSPECTOR_ARCADE_DB_CALENDAR_H
#include "arcade/config.h"

/* A run of days, with both ends included. */
typedef struct {
    char first[DATE_SIZE], last[DATE_SIZE]; /* the last is empty if it has no end */
} Period;

typedef enum { PERIOD_DAY, PERIOD_WEEK, PERIOD_SEASON } PeriodKind;

typedef struct {
    Period *all; /* the latest first; the caller frees it */
    size_t count;
} Periods;

void arcade_today(const Arcade *arcade, char date[static DATE_SIZE]);
/* A day stays open for an hour into the next, so that a late try can be finished. */
bool day_is_open(const Arcade *arcade, const char *date);
/* Gives today, or yesterday while that is still open. */
void earliest_open_day(const Arcade *arcade, char date[static DATE_SIZE]);
/* Whether its last day has closed, so that its standings are final. */
bool period_is_over(const Arcade *arcade, const Period *period);

Period period_between(const char *first, const char *last);
/* A week runs from Monday to Sunday. */
Period week_of(const char *date);
/* Lists the present day, week or season, and then each earlier one that had a daily game. */
Periods periods_held(const Arcade *arcade, PeriodKind kind);
/* Stores the present season, so that it is still known after the owner has set the next. */
void season_remember(const Arcade *arcade);

#endif
