/* Finds the open days that a viewer has not finished, and tests games against them. */
#include "arcade/policy/spoiler_filter.h"

#include "arcade/db/calendar.h"

#include <string.h>

SpoilerFilter spoiler_filter_for(const Arcade *arcade, AccountNumber viewer)
{
    SpoilerFilter filter = {.arcade = arcade, .viewer = viewer};
    char today[DATE_SIZE], date[DATE_SIZE];
    arcade_today(arcade, today);
    for (int back = 0; back < OPEN_DAYS; back++) {
        date_after(date, today, -back);
        for (int i = 0; games[i] && day_is_open(arcade, date); i++) {
            Day day = day_of(games[i], date);
            Try own;
            day_find_try(arcade, &day, viewer, &own);
            if (!own.is_over)
                filter.days[filter.count++] = day;
        }
    }
    return filter;
}

/* If the database cannot say, the player may have seen it. */
static bool may_have_seen(const Arcade *arcade, const Day *day, AccountNumber player)
{
    return day_find_try(arcade, day, player, &(Try){0}) ||
           !database_check(arcade->database, &(Problem){0});
}

bool spoiler_filter_hides(const SpoilerFilter *filter, const Game *game, AccountNumber player,
                          const char *daily, bool practice)
{
    for (const Day *day = filter->days; day < filter->days + filter->count; day++)
        if (day->game == game && (strcmp(day->date, daily) == 0 ||
                                  (practice && may_have_seen(filter->arcade, day, player))))
            return true;
    return false;
}
