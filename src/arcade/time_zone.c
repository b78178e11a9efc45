/* Asks the C library about a zone. It takes one only from TZ, so that is set for a moment. */
#include "arcade/time_zone.h"

#include "base/memory.h"
#include "store/files/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define ZONES_FOLDER "/usr/share/zoneinfo"
#define ZONE_FILE_MAGIC "TZif"

/* Every zone differs from UTC by a multiple of this. */
enum { QUARTER_HOUR = 15 * 60 };

bool time_zone_exists(const char *zone)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_+/";
    if (*zone == '/' || zone[strspn(zone, allowed)] || strlen(zone) >= TIME_ZONE_SIZE)
        return false;
    const char *folder = getenv("TZDIR");
    FILE *file = fopen(path_of("%s/%s", folder && *folder ? folder : ZONES_FOLDER, zone).text, "r");
    if (!file)
        return false;
    char magic[sizeof ZONE_FILE_MAGIC];
    bool is_zone = fgets(magic, sizeof magic, file) && strcmp(magic, ZONE_FILE_MAGIC) == 0;
    fclose(file);
    return is_zone;
}

/* Returns the value that TZ had, or NULL, for leave_zone. */
static char *enter_zone(const char *zone)
{
    const char *own = getenv("TZ");
    char *saved = own ? copy_of_string(own) : NULL;
    setenv("TZ", zone, true);
    return saved;
}

static void leave_zone(char *saved)
{
    if (saved)
        setenv("TZ", saved, true);
    else
        unsetenv("TZ");
    tzset();
    free(saved);
}

void date_in_zone(char date[static DATE_SIZE], const char *zone, int64_t time)
{
    if (!*zone) {
        date_after(date, FIRST_DATE, (int)(time / SECONDS_A_DAY));
        return;
    }
    char *saved = enter_zone(zone);
    local_date_at(date, time);
    leave_zone(saved);
}

/* Where the clocks change, a day can be short or long, and can even begin at 01:00. */
int64_t next_midnight_in_zone(const char *zone, int64_t time)
{
    if (!*zone)
        return time - time % SECONDS_A_DAY + SECONDS_A_DAY;
    char today[DATE_SIZE], date[DATE_SIZE];
    char *saved = enter_zone(zone);
    local_date_at(today, time);
    time -= time % QUARTER_HOUR;
    do {
        time += QUARTER_HOUR;
        local_date_at(date, time);
    } while (strcmp(date, today) <= 0);
    leave_zone(saved);
    return time;
}
