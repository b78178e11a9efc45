/* Puts scores, bests, past games and totals into words. */
#include "ui/screens/records/entries.h"

#include "base/memory.h"
#include "base/wording.h"
#include "replay/campaign.h"
#include "store/records/daily_records.h"
#include "ui/screens/records/score_table.h"

#include <inttypes.h>
#include <stdlib.h>

static RecordEntry *add(RecordEntries *entries, Phrase label, Phrase value)
{
    entries->all = grow_array(entries->all, entries->count, sizeof *entries->all);
    RecordEntry *entry = &entries->all[entries->count++];
    *entry = (RecordEntry){.label = label, .value = value};
    return entry;
}

static void add_heading(RecordEntries *entries, Phrase label)
{
    if (entries->count > 0)
        add(entries, (Phrase){""}, (Phrase){""})->is_heading = true;
    add(entries, label, (Phrase){""})->is_heading = true;
}

void entries_free(RecordEntries *entries)
{
    free(entries->all);
    *entries = (RecordEntries){0};
}

/* The limit keeps a number from a damaged file from overflowing. */
static Phrase length_of(const Game *game, uint64_t frames, bool tenths)
{
    if (game->turn_based)
        return counted(frames, "turn");
    return frames_as_time(game, frames % UINT32_MAX, tenths);
}

/* A file that was edited by hand may have a date that the calendar lacks. */
static Phrase day_of(const ReplayRef *source)
{
    if (!is_real_date(source->date))
        return phrase_of("%s", source->date);
    return date_with_year(source->date);
}

static Phrase when_played(const ReplayRef *source, uint64_t speed)
{
    if (speed == FULL_SPEED)
        return phrase_of("Played on %s", day_of(source).text);
    return phrase_of("Played on %s at %" PRIu64 "%% speed", day_of(source).text, speed);
}

void entries_add_scores(RecordEntries *entries, const ScoreTable *table)
{
    const Game *game = table->game;
    if (table->count == 0)
        return;
    if (*table->daily)
        add_heading(entries, phrase_of("Today's daily game"));
    else
        add_heading(entries, capitalised(table->of_variant ? game->variant.name : "classic game"));
    for (int rank = 0; rank < table->count; rank++) {
        const Score *score = &table->scores[rank];
        RecordEntry *entry = add(entries, score_line(table, rank), (Phrase){""});
        entry->ink = score_ink(table, rank);
        if (score_is_original(score)) {
            entry->details =
                phrase_of("This score comes from the original game, and has no replay.");
            continue;
        }
        entry->title = phrase_of("High score %d", rank + 1);
        entry->details = phrase_of("Played by %s\n%s: %" PRIu64, score->name,
                                   capitalised(game->info->score_name).text, score->points);
        copy_string(entry->replay, sizeof entry->replay, score->replay);
    }
}

static Phrase name_of_puzzle(const Game *game, uint64_t number)
{
    const CampaignStage *stage =
        number <= MAX_CAMPAIGN_STAGES ? campaign_find(game, STAGE_PUZZLE, (int)number) : NULL;
    if (!stage)
        return phrase_of("Puzzle %" PRIu64, number);
    return phrase_of("%s", campaign_stage_meta(game, stage).title);
}

static Phrase label_of_best(const Game *game, const Best *best)
{
    static const char *const of_stage[] = {
        [BEST_TIME] = "time", [BEST_SCORE] = "score", [BEST_MEDAL] = "medal"};
    switch (best->kind) {
    case BEST_GAME:
        return phrase_of("Best %s",
                         best->level && game->variant.name ? game->variant.name : "game");
    case BEST_EXTRA_RESULT:
        return capitalised(game->info->extra_result_name ? game->info->extra_result_name
                                                         : "other result");
    case BEST_PUZZLE:
        return name_of_puzzle(game, best->level);
    default:
        return phrase_of("Level %" PRIu64 " %s", best->level, of_stage[best->kind]);
    }
}

static Phrase medal_of(const Best *best)
{
    return capitalised(medal_names[medal_for(best->frames, best->bot_frames)]);
}

static void add_best(RecordEntries *entries, const Game *game, const Best *best)
{
    bool is_whole_game = best->kind == BEST_GAME || best->kind == BEST_EXTRA_RESULT;
    Phrase time = length_of(game, best->frames, !is_whole_game), value = in_digits(best->score);
    if (best->kind == BEST_TIME || best->kind == BEST_PUZZLE)
        value = time;
    else if (best->kind == BEST_MEDAL)
        value = medal_of(best);

    RecordEntry *entry = add(entries, label_of_best(game, best), value);
    Phrase score =
        best->kind == BEST_EXTRA_RESULT ? entry->label : capitalised(game->info->score_name);
    entry->title = entry->label;
    entry->details =
        phrase_of("%s\n%s: %" PRIu64 "\nTime: %s%s%s", when_played(&best->source, best->speed).text,
                  score.text, best->score, time.text,
                  is_whole_game ? "" : "\nMedal: ", is_whole_game ? "" : medal_of(best).text);
    entry->best = best;
    copy_string(entry->replay, sizeof entry->replay, best->source.replay);
}

/* Whole games come first, then levels, and then puzzles. */
static int section_of(const Best *best)
{
    if (best->kind == BEST_PUZZLE)
        return 2;
    return best_is_per_level(best->kind) ? 1 : 0;
}

static int compare_bests(const void *first, const void *second)
{
    const Best *a = *(const Best *const *)first, *b = *(const Best *const *)second;
    if (a->speed != b->speed)
        return a->speed > b->speed ? -1 : 1;
    if (section_of(a) != section_of(b))
        return section_of(a) - section_of(b);
    if (a->level != b->level)
        return a->level < b->level ? -1 : 1;
    return (int)a->kind - (int)b->kind;
}

void entries_add_bests(RecordEntries *entries, const Records *records)
{
    const Best **sorted = allocate((records->best_count + 1) * sizeof(const Best *));
    for (size_t i = 0; i < records->best_count; i++)
        sorted[i] = &records->bests[i];
    qsort(sorted, records->best_count, sizeof(const Best *), compare_bests);
    uint64_t speed = FULL_SPEED;
    for (size_t i = 0; i < records->best_count; i++) {
        if (sorted[i]->speed != speed)
            add_heading(entries, phrase_of("At %" PRIu64 "%% speed", sorted[i]->speed));
        speed = sorted[i]->speed;
        if (sorted[i]->kind == BEST_PUZZLE && (i == 0 || sorted[i - 1]->kind != BEST_PUZZLE))
            add_heading(entries, phrase_of("Puzzles"));
        add_best(entries, records->game, sorted[i]);
    }
    free(sorted);
}

void entries_add_past_games(RecordEntries *entries, const Records *records)
{
    static const char *const kinds[PLAYED_KINDS] = {[PLAYED_GAME] = "Game",
                                                    [PLAYED_DAILY] = "Daily game",
                                                    [PLAYED_PRACTICE] = "Practice",
                                                    [PLAYED_SINGLE_STAGE] = "Retry"};
    const GameInfo *info = records->game->info;
    for (size_t i = 0; i < records->history_count; i++) {
        const PlayedGame *played = &records->history[i];
        RecordEntry *entry =
            add(entries, phrase_of("%11s  %s", day_of(&played->source).text, kinds[played->kind]),
                in_digits(played->score));
        entry->title = phrase_of("%s", kinds[played->kind]);
        entry->details = phrase_of("%s\n%s: %" PRIu64 "\n%s: %" PRIu64 "\nTime: %s",
                                   when_played(&played->source, played->speed).text,
                                   capitalised(info->score_name).text, played->score,
                                   capitalised(info->cleared_name).text, played->tally.cleared,
                                   length_of(records->game, played->frames, false).text);
        if (records->game->ranking == RANKED_BY_SCORE)
            entry->details =
                phrase_of("%s\nLast level: %" PRIu64, entry->details.text, played->level);
        copy_string(entry->replay, sizeof entry->replay, played->source.replay);
    }
}

void entries_add_totals(RecordEntries *entries, const Records *records)
{
    const Game *game = records->game;
    char today[DATE_SIZE];
    today_in_local_time(today);
    add(entries, phrase_of("Games played"), in_digits(records->games));
    add(entries, phrase_of("Time played"), length_of(game, records->frames, false));
    add(entries, capitalised(game->info->cleared_name), in_digits(records->cleared));
    if (!game->turn_based)
        add(entries, phrase_of("Lives lost"), in_digits(records->deaths));
    add(entries, capitalised(game->info->finds_name), in_digits(records->found));
    add(entries, capitalised(game->info->score_name), in_digits(records->score));
    add(entries, phrase_of("Daily streak"), counted(records_streak(records, today), "day"));
    add(entries, phrase_of("Longest streak"), counted(records->longest_streak, "day"));
}
