/* Dates, held as text in the form 2026-12-25. */
#ifndef PROSPECTOR_BASE_DATE_H
#define PROSPECTOR_BASE_DATE_H

#include "base/text.h"

#include <stdbool.h>
#include <stdint.h>

#define FIRST_DATE "1970-01-01"
enum { DATE_SIZE = sizeof FIRST_DATE, SECONDS_A_DAY = 24 * 60 * 60, DAYS_A_WEEK = 7 };

/* Copies the text to `date` if it has the form of a date. Otherwise it changes nothing, and
 * returns false. */
bool take_date(char date[static DATE_SIZE], const char *text);
/* Whether the text is a date that the calendar has, in 1970 or later. */
bool is_real_date(const char *text);
void today_in_utc(char date[static DATE_SIZE]);
/* These two use the player's own time zone. */
void local_date_at(char date[static DATE_SIZE], int64_t seconds_since_1970);
void today_in_local_time(char date[static DATE_SIZE]);
/* `days` may be negative. */
void date_after(char date[static DATE_SIZE], const char *from, int days);
int days_between(const char *earlier_date, const char *later_date);
/* The date as a number, which seeds that day's game: 20261225 for 2026-12-25. */
uint64_t daily_seed(const char *date);

int day_of_month(const char *date);
/* From 0 for Monday to 6 for Sunday. */
int day_of_week(const char *date);
/* These give "25 Dec", "25 Dec 2026" and "December 2026". */
Phrase date_in_words(const char *date);
Phrase date_with_year(const char *date);
Phrase month_in_words(const char *date);

#endif
