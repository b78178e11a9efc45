/* Checking dates, and counting the days between them. */
#include "base/date.h"

#include "base/clock.h"
#include "base/numbers.h"

#include <ctype.h>
#include <string.h>
#include <time.h>

/* A date goes into the name of a score table, so nothing else may pass for one. */
bool take_date(char date[static DATE_SIZE], const char *text)
{
    static const char shape[] = "0000-00-00";
    for (size_t i = 0; i < sizeof shape; i++)
        if (shape[i] == '0' ? !isdigit((unsigned char)text[i]) : text[i] != shape[i])
            return false;
    copy_string(date, DATE_SIZE, text);
    return true;
}

static void date_at(char date[static DATE_SIZE], time_t time)
{
    struct tm day;
    if (!strftime(date, DATE_SIZE, "%Y-%m-%d", gmtime_r(&time, &day)))
        *date = '\0';
}

void today_in_utc(char date[static DATE_SIZE])
{
    date_at(date, (time_t)(clock_wall() / SECOND));
}

void local_date_at(char date[static DATE_SIZE], int64_t seconds_since_1970)
{
    time_t time = (time_t)seconds_since_1970;
    struct tm day;
    tzset();
    if (!strftime(date, DATE_SIZE, "%Y-%m-%d", localtime_r(&time, &day)))
        *date = '\0';
}

void today_in_local_time(char date[static DATE_SIZE])
{
    local_date_at(date, clock_wall() / SECOND);
}

void date_after(char date[static DATE_SIZE], const char *from, int days)
{
    date_at(date, (time_t)(days_between(FIRST_DATE, from) + days) * SECONDS_A_DAY);
}

uint64_t daily_seed(const char *date)
{
    uint64_t seed = 0;
    for (; *date; date++)
        if (*date != '-')
            seed = 10 * seed + (uint64_t)(*date - '0');
    return seed;
}

/* Years are counted from March, so that a leap day is the last of its year. */
static int day_number(const char *date)
{
    int digits = (int)daily_seed(date), month = digits / 100 % 100;
    int year = digits / 10000 - (month < 3);
    return 365 * year + year / 4 - year / 100 + year / 400 + (153 * ((month + 9) % 12) + 2) / 5 +
           digits % 100;
}

int days_between(const char *earlier_date, const char *later_date)
{
    return day_number(later_date) - day_number(earlier_date);
}

bool is_real_date(const char *text)
{
    char date[DATE_SIZE];
    if (!take_date(date, text) || strcmp(date, FIRST_DATE) < 0)
        return false;
    date_after(date, text, 0); /* this turns 30 February into a day in March */
    return strcmp(date, text) == 0;
}

int day_of_month(const char *date)
{
    return (int)(daily_seed(date) % 100);
}

int day_of_week(const char *date)
{
    return wrap_int(days_between("1970-01-05", date), DAYS_A_WEEK); /* that day was a Monday */
}

/* The names do not follow the locale, as the rest of the program is in English. */
static const char *month_name(const char *date)
{
    static const char *const names[] = {"January",   "February", "March",    "April",
                                        "May",       "June",     "July",     "August",
                                        "September", "October",  "November", "December"};
    return names[(daily_seed(date) / 100 % 100 + 11) % 12];
}

Phrase date_in_words(const char *date)
{
    return phrase_of("%d %.3s", day_of_month(date), month_name(date));
}

Phrase date_with_year(const char *date)
{
    return phrase_of("%s %.4s", date_in_words(date).text, date);
}

Phrase month_in_words(const char *date)
{
    return phrase_of("%s %.4s", month_name(date), date);
}
