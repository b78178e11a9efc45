/* Imports the daily contests of release 2.0, from days/DATE-GAME.day. */
#include "arcade/db/days.h"
#include "arcade/import/parts.h"
#include "base/words.h"

#include <string.h>

typedef struct {
    const Arcade *arcade;
    Day day;
    uint64_t seed;
} DayFile;

/* Once anybody has begun a try, the day keeps the seed that they played. */
static void take_seed(const DayFile *file)
{
    uint64_t known;
    if (day_seed(file->arcade, &file->day, &known) != SEED_KNOWN ||
        !database_number(file->arcade->database,
                         "SELECT 1 FROM tries WHERE date = ?1 AND game = ?2",
                         VALUES(TEXT(file->day.date), TEXT(file->day.game->name))))
        day_set_seed(file->arcade, &file->day, file->seed);
}

static void take_try(const DayFile *file, GameRecord *record, bool is_over)
{
    const Arcade *arcade = file->arcade;
    Try try;
    bool is_known = day_find_try(arcade, &file->day, record->account, &try);
    /* A member may have had a try in each release. The first to be recorded counts. */
    if (try.is_over || (is_known && !is_over))
        return;
    try = (Try){.seed = file->seed};
    if (is_over && game_record_exists(arcade, record->id)) /* the file has one id for two tries */
        copy_string(record->id, sizeof record->id,
                    phrase_of("try-%s-%s-%lld", record->date, record->game->name,
                              (long long)record->account)
                        .text);
    copy_string(try.game_id, sizeof try.game_id, record->id);
    day_set_try(arcade, &file->day, record->account, &try);
    if (is_over)
        game_record_store(arcade, record);
}

/* A row is `seed N`, or `open` or `over` and then ACCOUNT REPLAY SCORE SECONDS PAUSES. */
static bool take_row(void *context, char *row)
{
    DayFile *file = context;
    const char *kind = word_next(&row);
    if (strcmp(kind, "seed") == 0) {
        if (!take_number_word(&row, &file->seed))
            return false;
        take_seed(file);
        return true;
    }
    const char *account_id = word_next(&row), *id = word_next(&row);
    bool is_over = strcmp(kind, "over") == 0;
    if (!id || !is_plain_name(id) || (!is_over && strcmp(kind, "open") != 0))
        return false;
    GameRecord record = old_record(file->day.game, KIND_DAILY, id, file->day.date);
    if (!take_number_word(&row, &record.score) || !take_number_word(&row, &record.seconds) ||
        !take_number_word(&row, &record.pauses))
        return false;
    Account account;
    if (account_by_id(file->arcade, account_id, &account)) {
        record.account = account.number;
        record.of_variant = record.game->variant.name;
        take_try(file, &record, is_over);
    }
    return true;
}

void import_days(const Import *import, const Game *game)
{
    const Arcade *arcade = import->arcade;
    Path folder = path_of("%s/days", arcade->folder.text);
    Phrase suffix = phrase_of("-%s.day", game->name);
    Listing dates = list_folder(folder.text, suffix.text);
    for (size_t i = 0; i < dates.count; i++) {
        DayFile file = {arcade, .day.game = game};
        Path path = path_of("%s/%s%s", folder.text, dates.names[i], suffix.text);
        /* If the file gave no seed, the day is stored without one, so that it gets no other. */
        if (take_date(file.day.date, dates.names[i]) &&
            old_file_read(import, path.text, "prospector-day", take_row, &file))
            database_run(arcade->database, "INSERT OR IGNORE INTO days VALUES (?1, ?2, NULL)",
                         VALUES(TEXT(file.day.date), TEXT(game->name)));
    }
    listing_free(&dates);
}
