/* Stores each day's contest in days/DATE-GAME.day. */
#include "arcade/db/days.h"

#include "base/memory.h"
#include "base/words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { GRACE_SECONDS = 60 * 60 };

void day_free(Day *day)
{
    free(day->tries);
    day->tries = NULL;
    day->count = 0;
    day->has_seed = false;
}

static void clear(void *data, bool file_follows)
{
    (void)file_follows;
    day_free(data);
}

Try *day_try(const Day *day, const char *account)
{
    for (size_t i = 0; i < day->count; i++)
        if (strcmp(day->tries[i].account, account) == 0)
            return &day->tries[i];
    return NULL;
}

Try *day_add_try(Day *day, const char *account)
{
    day->tries = grow_array(day->tries, day->count, sizeof(Try));
    Try *try = memset(&day->tries[day->count++], 0, sizeof *try);
    copy_string(try->account, sizeof try->account, account);
    return try;
}

/* Parses a row: `seed N`, or `open` or `over` and then ACCOUNT REPLAY SCORE SECONDS PAUSES. */
static bool take_row(void *data, char *row)
{
    Day *day = data;
    const char *kind = word_next(&row);
    if (strcmp(kind, "seed") == 0)
        return day->has_seed = take_number_word(&row, &day->seed);
    const char *account = word_next(&row), *replay = word_next(&row);
    if (!replay || !is_plain_name(account) || !is_plain_name(replay))
        return false;
    Try *try = day_add_try(day, account);
    copy_string(try->replay, sizeof try->replay, replay);
    try->is_over = strcmp(kind, "over") == 0;
    return (try->is_over || strcmp(kind, "open") == 0) && take_number_word(&row, &try->score) &&
           take_number_word(&row, &try->seconds) && take_number_word(&row, &try->pauses);
}

static void write_rows(const void *data, Text *out)
{
    const Day *day = data;
    if (day->has_seed)
        text_printf(out, "seed %" PRIu64 "\n", day->seed);
    for (const Try *try = day->tries; try && try < day->tries + day->count; try++)
        text_printf(out, "%s %s %s %" PRIu64 " %" PRIu64 " %" PRIu64 "\n",
                    try->is_over ? "over" : "open", try->account, try->replay, try->score,
                    try->seconds, try->pauses);
}

static Path days_folder(const Arcade *arcade)
{
    return path_of("%s/days", arcade->folder.text);
}

static VersionedFile versioned_file_of(const Path *folder, const Game *game, const char *date,
                                       Day *day)
{
    static const VersionedFormat format = {.magic = "prospector-day",
                                           .what = "daily tries",
                                           .version = 1,
                                           .size_limit = 8 * 1024 * 1024,
                                           .clear = clear,
                                           .take_row = take_row,
                                           .write_rows = write_rows};
    *day = (Day){.game = game};
    copy_string(day->date, sizeof day->date, date);
    return (VersionedFile){&format, folder->text,
                           path_of("%s/%s-%s.day", folder->text, date, game->name), day, -1};
}

bool day_load(const Arcade *arcade, const Game *game, const char *date, Day *day, Problem *warning)
{
    Path folder = days_folder(arcade);
    VersionedFile file = versioned_file_of(&folder, game, date, day);
    return versioned_file_load(&file, warning);
}

bool day_change(const Arcade *arcade, const Game *game, const char *date,
                bool (*change)(Day *day, void *context), void *context, Problem *warning)
{
    Day day;
    Path folder = days_folder(arcade);
    VersionedFile file = versioned_file_of(&folder, game, date, &day);
    bool stored = versioned_file_lock(&file, warning) &&
                  (!change(&day, context) || versioned_file_write(&file, warning));
    versioned_file_unlock(&file);
    day_free(&day);
    return stored;
}

Listing days_held(const Arcade *arcade, const Game *game)
{
    Listing dates = list_folder(days_folder(arcade).text, path_of("-%s.day", game->name).text);
    size_t kept = 0;
    for (size_t i = 0; i < dates.count; i++)
        if (take_date((char[DATE_SIZE]){0}, dates.names[i]))
            dates.names[kept++] = dates.names[i];
        else
            free(dates.names[i]);
    dates.count = kept;
    return dates;
}

bool day_is_open(const char *date)
{
    time_t begins = (time_t)days_between(FIRST_DATE, date) * SECONDS_A_DAY, now = time(NULL);
    return now >= begins && now < begins + SECONDS_A_DAY + GRACE_SECONDS;
}
