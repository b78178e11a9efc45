/* Reads and writes the records file. A row is a word, then for most rows a date and a replay's id,
 * and then numbers. */
#include "base/memory.h"
#include "base/numbers.h"
#include "base/words.h"
#include "store/files/versioned_file.h"
#include "store/records/daily_records.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

enum { MOST_NUMBERS = 8 };

#define LARGEST_NUMBER (UINT64_C(1) << 53) /* JSON readers may round any number that is larger. */

/* Where a row's fields are, for both reading and writing. */
typedef struct {
    const char *word;
    ReplayRef *source;
    uint64_t *numbers[MOST_NUMBERS + 1];
    char *date; /* for a row that has a date but no replay */
} Row;

static Row best_row(Best *best)
{
    return (Row){
        best_names[best->kind], &best->source,
        .numbers = {&best->speed, &best->level, &best->frames, &best->score, &best->bot_frames}};
}

static Row played_row(PlayedGame *played)
{
    StageTally *tally = &played->tally;
    return (Row){played_names[played->kind], &played->source,
                 .numbers = {&played->speed, &played->level, &played->frames, &played->score,
                             &tally->cleared, &tally->deaths, &tally->found, &tally->cleared_bits}};
}

static Row totals_row(Records *all)
{
    return (Row){"totals", NULL,
                 .numbers = {&all->games, &all->frames, &all->score, &all->cleared, &all->deaths,
                             &all->found}};
}

static Row try_row(DailyTry *try)
{
    return (Row){
        "try", &try->source,
        .numbers = {&try->is_finished, &try->speed, &try->score, &try->cleared, &try->streak}};
}

static Row span_row(DaySpan *span)
{
    return (Row){"days", NULL, {&span->length}, span->last};
}

static Row longest_streak_row(Records *all)
{
    return (Row){"longest-streak", NULL, .numbers = {&all->longest_streak}};
}

static Row lessons_row(Records *all)
{
    return (Row){"lessons", NULL, .numbers = {&all->lessons}};
}

static Row puzzles_row(Records *all)
{
    return (Row){"puzzles", NULL, .numbers = {&all->puzzles}};
}

static bool read_row(Row row, char *text)
{
    if (row.source) {
        const char *date = word_next(&text), *replay = word_next(&text);
        if (!replay || !take_date(row.source->date, date) || !is_plain_name(replay) ||
            strlen(replay) >= RECORDING_ID_SIZE)
            return false;
        copy_string(row.source->replay, RECORDING_ID_SIZE, replay);
    }
    if (row.date) {
        const char *date = word_next(&text);
        if (!date || !take_date(row.date, date))
            return false;
    }
    for (int i = 0; row.numbers[i]; i++) {
        const char *word = word_next(&text);
        if (!word || !parse_number(word, row.numbers[i]) || *row.numbers[i] > LARGEST_NUMBER)
            return false;
    }
    return !word_next(&text);
}

static void write_row(Row row, Text *out)
{
    text_add_string(out, row.word);
    if (row.source)
        text_printf(out, " %s %s", row.source->date, row.source->replay);
    if (row.date)
        text_printf(out, " %s", row.date);
    for (int i = 0; row.numbers[i]; i++)
        text_printf(out, " %" PRIu64, *row.numbers[i]);
    text_add_string(out, "\n");
}

/* Version 1 had one `streak` row, for the latest try, and counted days in UTC. The try's id begins
 * with the time at which it was played, which tells what day that was for the player. */
static bool take_old_streak(Records *records, char *text)
{
    ReplayRef latest;
    DaySpan span = {0};
    if (!read_row((Row){"streak", &latest, .numbers = {&span.length, &records->longest_streak}},
                  text))
        return false;
    struct tm began = {0};
    copy_string(span.last, DATE_SIZE, latest.date);
    if (strptime(latest.replay, "%Y%m%d-%H%M%S", &began))
        local_date_at(span.last, timegm(&began));
    records->spans = grow_array(records->spans, records->span_count, sizeof span);
    records->spans[records->span_count++] = span;
    records_begin_daily_try(records, &latest);
    return true;
}

static bool take_row(void *data, char *text)
{
    Records *records = data;
    const char *word = word_next(&text);
    int best = word_index(word, best_names), played = word_index(word, played_names);
    if (best >= 0) {
        records->bests = grow_array(records->bests, records->best_count, sizeof(Best));
        Best *row = &records->bests[records->best_count++];
        *row = (Best){.kind = (BestKind)best};
        return read_row(best_row(row), text) && row->frames <= INT32_MAX &&
               row->bot_frames <= INT32_MAX;
    }
    if (played >= 0) {
        records->history = grow_array(records->history, records->history_count, sizeof(PlayedGame));
        PlayedGame *row = &records->history[records->history_count++];
        *row = (PlayedGame){.kind = (PlayedKind)played};
        if (!read_row(played_row(row), text) || row->frames > INT32_MAX)
            return false;
        if (row->kind == PLAYED_DAILY) /* version 1 had no other row for an earlier try */
            records_finish_daily_try(records, row, 0);
        return true;
    }
    if (strcasecmp(word, "try") == 0) {
        records->tries = grow_array(records->tries, records->try_count, sizeof(DailyTry));
        return read_row(try_row(&records->tries[records->try_count++]), text);
    }
    if (strcasecmp(word, "days") == 0) {
        records->spans = grow_array(records->spans, records->span_count, sizeof(DaySpan));
        return read_row(span_row(&records->spans[records->span_count++]), text);
    }
    if (strcasecmp(word, "streak") == 0)
        return take_old_streak(records, text);
    Row singles[] = {totals_row(records), longest_streak_row(records), lessons_row(records),
                     puzzles_row(records)};
    for (int i = 0; i < COUNT_OF(singles); i++)
        if (strcasecmp(word, singles[i].word) == 0)
            return read_row(singles[i], text);
    return false;
}

static void write_rows(const void *data, Text *out)
{
    Records records = *(const Records *)data;
    write_row(totals_row(&records), out);
    write_row(lessons_row(&records), out);
    if (records.puzzles)
        write_row(puzzles_row(&records), out);
    write_row(longest_streak_row(&records), out);
    for (size_t i = 0; i < records.span_count; i++)
        write_row(span_row(&records.spans[i]), out);
    for (size_t i = 0; i < records.try_count; i++)
        write_row(try_row(&records.tries[i]), out);
    for (size_t i = 0; i < records.best_count; i++)
        write_row(best_row(&records.bests[i]), out);
    for (size_t i = 0; i < records.history_count; i++)
        write_row(played_row(&records.history[i]), out);
}

void records_free(Records *records)
{
    free(records->bests);
    free(records->history);
    free(records->tries);
    free(records->spans);
    *records = (Records){.game = records->game, .folder = records->folder};
}

static void clear(void *data, bool file_follows)
{
    (void)file_follows;
    records_free(data);
}

static VersionedFile versioned_file_of(const char *folder, Records *records)
{
    static const VersionedFormat format = {.magic = "prospector-records",
                                           .what = "records",
                                           .version = 2,
                                           .size_limit = 4 * 1024 * 1024,
                                           .clear = clear,
                                           .take_row = take_row,
                                           .write_rows = write_rows};
    records->folder = path_of("%s", folder);
    return (VersionedFile){&format, folder, path_of("%s/%s.records", folder, records->game->name),
                           records, -1};
}

bool records_load(const char *folder, const Game *game, Records *records, Problem *warning)
{
    records->game = game;
    VersionedFile file = versioned_file_of(folder, records);
    return versioned_file_load(&file, warning);
}

static bool names_replay(const Records *records, const char *id)
{
    for (size_t i = 0; i < records->best_count; i++)
        if (strcmp(records->bests[i].source.replay, id) == 0)
            return true;
    return records_played(records, id);
}

/* A new replay is written first and old ones go last, so that no row ever names a missing one. */
bool records_change(const char *folder, Records *records, RecordsChange change, Problem *warning)
{
    VersionedFile file = versioned_file_of(folder, records);
    bool stored = versioned_file_lock(&file, warning);
    Text named = {0};
    for (size_t i = 0; i < records->best_count; i++)
        text_printf(&named, "%s ", records->bests[i].source.replay);
    for (size_t i = 0; i < records->history_count; i++)
        text_printf(&named, "%s ", records->history[i].source.replay);

    change.apply(records, change.context);
    if (stored && change.id && names_replay(records, change.id))
        stored = versioned_file_write_beside(&file, recording_path(folder, change.id).text,
                                             change.replay, warning);
    stored = stored && versioned_file_write(&file, warning);
    for (char *cursor = named.data, *id; stored && cursor && (id = word_next(&cursor));)
        if (!names_replay(records, id))
            unlink(recording_path(folder, id).text);
    versioned_file_unlock(&file);
    text_free(&named);
    return stored;
}
