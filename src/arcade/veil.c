/* The open days, as one viewer stands to them. */
#include "arcade/veil.h"

#include <string.h>

void veil_open(Veil *veil, const Arcade *arcade, const char *viewer)
{
    char today[DATE_SIZE], date[DATE_SIZE];
    *veil = (Veil){0};
    today_in_utc(today);
    for (int back = 0; back < OPEN_DAYS; back++) {
        date_after(date, today, -back);
        for (int i = 0; games[i] && day_is_open(date); i++) {
            Day *day = &veil->days[veil->count];
            veil->is_blind |= !day_load(arcade, games[i], date, day, &(Problem){0});
            const Try *own = day_try(day, viewer);
            if (own && own->is_over)
                day_free(day);
            else
                veil->count++;
        }
    }
}

void veil_close(Veil *veil)
{
    while (veil->count > 0)
        day_free(&veil->days[--veil->count]);
}

bool veil_hides(const Veil *veil, const Game *game, const char *player, const char *daily,
                bool practice)
{
    for (const Day *day = veil->days; day < veil->days + veil->count; day++)
        if (day->game == game && (day->has_seed || veil->is_blind) &&
            (strcmp(day->date, daily) == 0 ||
             (practice && (veil->is_blind || day_try(day, player)))))
            return true;
    return false;
}
