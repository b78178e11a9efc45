/* Works out days, weeks and seasons. */
#include "arcade/db/calendar.h"

#include "base/memory.h"

#include <string.h>

enum { GRACE_SECONDS = 60 * 60 };

void arcade_today(const Arcade *arcade, char date[static DATE_SIZE])
{
    date_in_zone(date, arcade->time_zone, clock_wall() / SECOND);
}

void earliest_open_day(const Arcade *arcade, char date[static DATE_SIZE])
{
    date_in_zone(date, arcade->time_zone, clock_wall() / SECOND - GRACE_SECONDS);
}

static bool day_has_closed(const Arcade *arcade, const char *date)
{
    char earliest[DATE_SIZE];
    earliest_open_day(arcade, earliest);
    return strcmp(date, earliest) < 0;
}

bool day_is_open(const Arcade *arcade, const char *date)
{
    char today[DATE_SIZE];
    arcade_today(arcade, today);
    return strcmp(date, today) <= 0 && !day_has_closed(arcade, date);
}

bool period_is_over(const Arcade *arcade, const Period *period)
{
    return *period->last && day_has_closed(arcade, period->last);
}

Period period_between(const char *first, const char *last)
{
    Period period;
    copy_string(period.first, DATE_SIZE, first);
    copy_string(period.last, DATE_SIZE, last);
    return period;
}

Period week_of(const char *date)
{
    Period week;
    date_after(week.first, date, -day_of_week(date));
    date_after(week.last, week.first, DAYS_A_WEEK - 1);
    return week;
}

/* A day that no stored season covers belongs to its calendar year. A season ends, at the latest,
 * when the `next` one begins. */
static Period earlier_season_of(const Arcade *arcade, const char *date, const Period *next)
{
    Period season =
        period_between(phrase_of("%.4s-01-01", date).text, phrase_of("%.4s-12-31", date).text);
    Query *query = query_open(arcade->database,
                              "SELECT first, last FROM seasons WHERE first <= ?1"
                              " ORDER BY first DESC LIMIT 1",
                              VALUES(TEXT(date)));
    if (query_next(query)) {
        Period stored = period_between(query_text(query, 0), query_text(query, 1));
        if (!*stored.last || strcmp(date, stored.last) <= 0)
            season = stored;
        else if (strcmp(season.first, stored.last) <= 0)
            date_after(season.first, stored.last, 1);
    }
    query_close(query);
    if (!*season.last || strcmp(season.last, next->first) >= 0)
        date_after(season.last, next->first, -1);
    return season;
}

static bool find_day_before(const Arcade *arcade, const char *before, char date[static DATE_SIZE])
{
    Query *query = query_open(arcade->database, "SELECT max(date) FROM days WHERE date < ?1",
                              VALUES(TEXT(before)));
    bool found = query_next(query) && take_date(date, query_text(query, 0));
    query_close(query);
    return found;
}

Periods periods_held(const Arcade *arcade, PeriodKind kind)
{
    Periods periods = {0};
    char date[DATE_SIZE];
    Period period;
    arcade_today(arcade, date);
    do {
        if (kind == PERIOD_DAY)
            period = period_between(date, date);
        else if (kind == PERIOD_WEEK)
            period = week_of(date);
        else if (periods.count == 0)
            period = period_between(arcade->season_first, arcade->season_last);
        else
            period = earlier_season_of(arcade, date, &periods.all[periods.count - 1]);
        periods.all = grow_array(periods.all, periods.count, sizeof period);
        periods.all[periods.count++] = period;
    } while (strcmp(period.first, FIRST_DATE) > 0 && find_day_before(arcade, period.first, date));
    return periods;
}

void season_remember(const Arcade *arcade)
{
    database_run(arcade->database, "DELETE FROM seasons WHERE first >= ?1",
                 VALUES(TEXT(arcade->season_first)));
    database_run(arcade->database, "INSERT INTO seasons VALUES (?1, ?2)",
                 VALUES(TEXT(arcade->season_first), TEXT(arcade->season_last)));
}
