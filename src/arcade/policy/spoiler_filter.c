/* Finds the open days that a viewer has not finished, and tests games against them. */
#include "arcade/policy/spoiler_filter.h"

#include <string.h>

void spoiler_filter_open(SpoilerFilter *filter, const Arcade *arcade, const char *viewer)
{
    char today[DATE_SIZE], date[DATE_SIZE];
    *filter = (SpoilerFilter){0};
    today_in_utc(today);
    for (int back = 0; back < OPEN_DAYS; back++) {
        date_after(date, today, -back);
        for (int i = 0; games[i] && day_is_open(date); i++) {
            Day *day = &filter->days[filter->count];
            filter->has_unreadable_day |= !day_load(arcade, games[i], date, day, &(Problem){0});
            const Try *own = day_try(day, viewer);
            if (own && own->is_over)
                day_free(day);
            else
                filter->count++;
        }
    }
}

void spoiler_filter_close(SpoilerFilter *filter)
{
    while (filter->count > 0)
        day_free(&filter->days[--filter->count]);
}

bool spoiler_filter_hides(const SpoilerFilter *filter, const Game *game, const char *player,
                          const char *daily, bool practice)
{
    for (const Day *day = filter->days; day < filter->days + filter->count; day++)
        if (day->game == game && (day->has_seed || filter->has_unreadable_day) &&
            (strcmp(day->date, daily) == 0 ||
             (practice && (filter->has_unreadable_day || day_try(day, player)))))
            return true;
    return false;
}
