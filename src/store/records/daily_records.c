/* The rules for daily tries and streaks. */
#include "store/records/daily_records.h"

#include "base/memory.h"
#include "base/wording.h"
#include "games/game_info.h"

#include <inttypes.h>
#include <string.h>

const DailyTry *records_daily_try(const Records *records, const char *date)
{
    for (size_t i = 0; i < records->try_count; i++)
        if (strcmp(records->tries[i].source.date, date) == 0)
            return &records->tries[i];
    return NULL;
}

void records_begin_daily_try(Records *records, const ReplayRef *source)
{
    if (records_daily_try(records, source->date))
        return;
    records->tries = grow_array(records->tries, records->try_count, sizeof(DailyTry));
    records->tries[records->try_count++] = (DailyTry){.source = *source};
}

static DailyTry try_of(const PlayedGame *played, uint64_t streak)
{
    return (DailyTry){played->source,        true,  played->speed, played->score,
                      played->tally.cleared, streak};
}

void records_finish_daily_try(Records *records, const PlayedGame *played, uint64_t streak)
{
    records_begin_daily_try(records, &played->source);
    for (DailyTry *try = records->tries; try < records->tries + records->try_count; try++)
        if (strcmp(try->source.replay, played->source.replay) == 0 && !try->is_finished)
            *try = try_of(played, streak);
}

/* Days are numbered from 1970. Returns a span of any of the records that has the day, or NULL. */
static const DaySpan *span_with(const Records *all, int count, int64_t day)
{
    for (const Records *records = all; records < all + count; records++)
        for (size_t i = 0; i < records->span_count; i++) {
            const DaySpan *span = &records->spans[i];
            int64_t last = days_between(FIRST_DATE, span->last);
            if (day <= last && day > last - (int64_t)span->length)
                return span;
        }
    return NULL;
}

static uint64_t days_in_a_row_up_to(const Records *all, int count, int64_t last)
{
    int64_t day = last;
    for (const DaySpan *span; (span = span_with(all, count, day));)
        day = days_between(FIRST_DATE, span->last) - (int64_t)span->length;
    return (uint64_t)(last - day);
}

static uint64_t streak_of(const Records *all, int count, const char *today)
{
    int day = days_between(FIRST_DATE, today);
    return days_in_a_row_up_to(all, count, span_with(all, count, day) ? day : day - 1);
}

uint64_t records_streak(const Records *records, const char *today)
{
    return streak_of(records, 1, today);
}

void records_add_day(Records *records, const char *date)
{
    int day = days_between(FIRST_DATE, date);
    if (span_with(records, 1, day))
        return;
    const DaySpan *before = span_with(records, 1, day - 1);
    size_t index = before ? (size_t)(before - records->spans) : records->span_count;
    if (!before) {
        records->spans = grow_array(records->spans, records->span_count, sizeof(DaySpan));
        records->spans[records->span_count++] = (DaySpan){0};
    }
    copy_string(records->spans[index].last, DATE_SIZE, date);
    records->spans[index].length++;

    uint64_t streak = records_streak(records, date);
    if (streak > records->longest_streak)
        records->longest_streak = streak;
}

uint64_t all_records_streak(const AllRecords *all, const char *today)
{
    return streak_of(all->of, all->count, today);
}

uint64_t all_records_longest_streak(const AllRecords *all)
{
    uint64_t longest = 0;
    for (const Records *records = all->of; records < all->of + all->count; records++) {
        longest = records->longest_streak > longest ? records->longest_streak : longest;
        for (size_t i = 0; i < records->span_count; i++) {
            int last = days_between(FIRST_DATE, records->spans[i].last);
            bool goes_on = span_with(all->of, all->count, last + 1);
            uint64_t length = goes_on ? 0 : days_in_a_row_up_to(all->of, all->count, last);
            longest = length > longest ? length : longest;
        }
    }
    return longest;
}

Phrase daily_try_line(const Game *game, const DailyTry *try)
{
    const GameInfo *info = game->info;
    Phrase line = phrase_of("%s, %s: %s, %s", info->title, date_in_words(try->source.date).text,
                            counted(try->score, info->score_unit).text,
                            info->describe_progress(try->cleared).text);
    if (try->speed != FULL_SPEED)
        line = phrase_of("%s, at %" PRIu64 "%% speed", line.text, try->speed);
    if (try->streak > 1)
        line = phrase_of("%s, streak %" PRIu64, line.text, try->streak);
    return line;
}

Phrase played_daily_line(const Records *records, const PlayedGame *played)
{
    const DailyTry *stored = records_daily_try(records, played->source.date);
    DailyTry try = try_of(played, stored ? stored->streak : 0);
    return daily_try_line(records->game, &try);
}
