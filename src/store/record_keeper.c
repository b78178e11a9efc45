/* From attempts and runs to rows of the records. */
#include "store/record_keeper.h"

#include "base/memory.h"
#include "replay/excerpt.h"
#include "replay/single_stage.h"
#include "replay/summary.h"
#include "store/scores.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int record_keeper_speed(const RecordKeeper *record_keeper)
{
    return record_keeper->run->meta.assists.slowed_to ? record_keeper->run->meta.assists.slowed_to
                                                      : FULL_SPEED;
}

/* Other practice is a replay that was taken over, whose first stage may be anybody's play. */
bool record_keeper_counts(const RecordKeeper *record_keeper)
{
    const Meta *meta = &record_keeper->run->meta;
    return record_keeper->run->game->stages &&
           !settings_are_practice(&record_keeper->run->settings) && !meta->players.bots[0] &&
           (!meta->kind.practice || meta->kind.single_stage || *meta->kind.daily);
}

static void drop_first(RecordKeeper *record_keeper)
{
    attempt_free(&record_keeper->pending[0].attempt);
    memmove(record_keeper->pending, record_keeper->pending + 1,
            --record_keeper->pending_count * sizeof(PendingStage));
}

static void note_stage(void *context, const Attempt *attempt)
{
    RecordKeeper *record_keeper = context;
    const StageReport *report = &attempt->report;
    for (BestKind kind = 0; kind <= BEST_GAME; kind++) {
        const Best *best =
            records_best(&record_keeper->records, kind, record_keeper_speed(record_keeper),
                         kind == BEST_GAME ? 0 : report->level);
        record_keeper->before[kind] = best ? *best : (Best){0};
    }
    const Best *solved =
        records_best(&record_keeper->records, BEST_PUZZLE, record_keeper_speed(record_keeper),
                     record_keeper->run->meta.kind.puzzle);
    record_keeper->before[BEST_PUZZLE] = solved ? *solved : (Best){0};
    record_keeper->bot_frames = 0;
    if (!report->cleared || !(record_keeper_counts(record_keeper) ||
                              record_keeper->run->meta.kind.lesson || record_keeper->puzzle))
        return;
    if (record_keeper->pending_count == MOST_PENDING_STAGES)
        drop_first(record_keeper);
    record_keeper->pending =
        grow_array(record_keeper->pending, record_keeper->pending_count, sizeof(PendingStage));
    PendingStage *entry = &record_keeper->pending[record_keeper->pending_count++];
    *entry = (PendingStage){.number = tally_stages(&record_keeper->tracker.tally),
                            .best = {.speed = (uint64_t)record_keeper_speed(record_keeper),
                                     .level = (uint64_t)report->level,
                                     .frames = report->frames,
                                     .score = report->score}};
    if (record_keeper->puzzle) {
        entry->best.kind = BEST_PUZZLE;
        entry->best.level = (uint64_t)record_keeper->run->meta.kind.puzzle;
        entry->best.bot_frames = record_keeper->puzzle->par;
        entry->bot_has_run = true;
    }
    attempt_copy(&entry->attempt, attempt);
}

void record_keeper_close(RecordKeeper *record_keeper)
{
    while (record_keeper->pending_count > 0)
        drop_first(record_keeper);
    free(record_keeper->pending);
    tracker_free(&record_keeper->tracker);
    records_free(&record_keeper->records);
    *record_keeper = (RecordKeeper){0};
}

void record_keeper_open(RecordKeeper *record_keeper, PlayerStore *store, Run *run)
{
    Problem warning;
    record_keeper_close(record_keeper);
    *record_keeper = (RecordKeeper){
        .store = store, .run = run, .tracker = {.ended = note_stage, .context = record_keeper}};
    record_keeper->puzzle = puzzle_played(&run->settings, run->meta.kind.puzzle);
    run_track(run, &record_keeper->tracker);
    if (!records_load(store->records.text, run->game, &record_keeper->records, &warning))
        player_store_warn(store, &warning);
}

static bool change(RecordKeeper *record_keeper, RecordsChange what)
{
    Problem warning;
    bool stored =
        records_change(record_keeper->store->records.text, &record_keeper->records, what, &warning);
    (stored ? player_store_warn : player_store_warn_of_disk)(record_keeper->store, &warning);
    return stored;
}

static ReplayRef proof_of(const char *date, const char *id)
{
    ReplayRef source;
    if (!take_date(source.date, date))
        today_in_utc(source.date);
    copy_string(source.replay, sizeof source.replay, id);
    return source;
}

bool record_keeper_daily_is_taken(const RecordKeeper *record_keeper, const char *id)
{
    const ReplayRef *first = &record_keeper->records.daily;
    return !record_keeper->run->meta.kind.contest && *first->date &&
           strcmp(first->date, record_keeper->run->meta.kind.daily) == 0 &&
           strcmp(first->replay, id) != 0;
}

static void try_daily(Records *records, const void *context)
{
    records_try_daily(records, context);
}

bool record_keeper_try_daily(RecordKeeper *record_keeper, const char *id)
{
    const Meta *meta = &record_keeper->run->meta;
    ReplayRef source = proof_of(meta->kind.daily, id);
    return !*id || !*meta->kind.daily || meta->kind.practice ||
           change(record_keeper, (RecordsChange){.apply = try_daily, .context = &source});
}

static void offer_stage(Records *records, const void *context)
{
    Best best = *(const Best *)context;
    if (best.kind == BEST_PUZZLE)
        records_offer_best(records, best);
    else
        for (best.kind = 0; best.kind < BEST_GAME; best.kind++)
            records_offer_best(records, best);
}

static void pass_lesson(Records *records, const void *context)
{
    records->lessons |= UINT64_C(1) << (((const Meta *)context)->kind.lesson - 1);
}

static bool record_keeper_stage(RecordKeeper *record_keeper, PendingStage *entry, const char *id)
{
    const Meta *played = &record_keeper->run->meta;
    if (played->kind.lesson)
        return change(record_keeper, (RecordsChange){.apply = pass_lesson, .context = played});
    if (!entry->bot_has_run) {
        Attempt bot = {0};
        entry->bot_has_run =
            attempt_by_bot(&bot, &entry->attempt.settings, record_keeper->store->on_progress);
        record_keeper->bot_frames = entry->best.bot_frames =
            bot.report.cleared ? bot.report.frames : 0;
        attempt_free(&bot);
        if (!entry->bot_has_run)
            return false;
    }
    ReplayRef *source = &entry->best.source;
    Meta meta = {.kind.practice = true,
                 .kind.single_stage = true,
                 .assists.slowed_to = (int)entry->best.speed % FULL_SPEED,
                 .assists.lag_ms = played->assists.lag_ms};
    Text replay = {0};
    today_in_utc(meta.date);
    *source = proof_of(meta.date, "");
    snprintf(source->replay, sizeof source->replay, "%.42s-%" PRIu64, id, entry->number);
    attempt_write(&entry->attempt, &meta, &replay);
    bool stored =
        change(record_keeper, (RecordsChange){offer_stage, &entry->best, source->replay, &replay});
    text_free(&replay);
    return stored;
}

bool record_keeper_store_stages(RecordKeeper *record_keeper, const char *id)
{
    while (record_keeper->pending_count > 0) {
        PendingStage *entry = &record_keeper->pending[0];
        if (*id && entry->number > record_keeper->run->meta.storage.stages_stored &&
            !record_keeper_stage(record_keeper, entry, id))
            return false;
        drop_first(record_keeper);
    }
    return true;
}

typedef struct {
    PlayedGame played;
    bool of_variant;
    uint64_t feat;
} Finished;

static void offer_game(Records *records, const void *context)
{
    const Finished *game = context;
    const PlayedGame *played = &game->played;
    records_add_played(records, played);
    if (played->kind == PLAYED_DAILY)
        records_try_daily(records, &played->source);
    if (played->kind <= PLAYED_DAILY && played->score > 0)
        records_offer_best(records, (Best){BEST_GAME, played->source, played->speed,
                                           game->of_variant, played->frames, played->score, 0});
    if (played->kind <= PLAYED_DAILY && game->feat > 0)
        records_offer_best(records, (Best){BEST_FEAT, played->source, played->speed, 0,
                                           played->frames, game->feat, 0});
}

static void take_summary(RecordKeeper *record_keeper, Finished *game)
{
    GameSummary summary = run_summary(record_keeper->run, 0);
    game->played.level = (uint64_t)summary.level;
    game->played.tally = (StageTally){
        summary.cleared, summary.deaths, summary.found,
        summary.cleared < STAGES_IN_ORDER ? (UINT64_C(1) << summary.cleared) - 1 : UINT32_MAX};
    game->feat = summary.feat;
    for (BestKind kind = BEST_GAME; kind <= BEST_FEAT; kind++) {
        const Best *best =
            records_best(&record_keeper->records, kind, record_keeper_speed(record_keeper),
                         kind == BEST_GAME && game->of_variant);
        record_keeper->before[kind] = best ? *best : (Best){0};
    }
}

bool record_keeper_store_game(RecordKeeper *record_keeper, const SaveFile *save)
{
    const Run *run = record_keeper->run;
    const Meta *meta = &run->meta;
    Outcome outcome = run_outcome(run, 0);
    if (record_keeper->game_is_stored || !*save->file.id || meta->kind.lesson ||
        meta->kind.puzzle || meta->players.bots[0] || outcome.frame == 0)
        return true;
    PlayedGame played = {meta->kind.single_stage ? PLAYED_SINGLE_STAGE
                         : meta->kind.practice || settings_are_practice(&run->settings)
                             ? PLAYED_PRACTICE
                         : *meta->kind.daily ? PLAYED_DAILY
                                             : PLAYED_GAME,
                         proof_of(*meta->kind.daily ? meta->kind.daily : meta->date, save->file.id),
                         (uint64_t)record_keeper_speed(record_keeper),
                         (uint64_t)record_keeper->tracker.last.report.level,
                         outcome.frame,
                         outcome.score,
                         record_keeper->tracker.tally};
    Finished game = {played, is_variant(&run->settings), 0};
    if (!run->tracker)
        take_summary(record_keeper, &game);
    Text replay = {0};
    record_keeper->game_is_stored =
        save_read_back(save, run, &replay) &&
        change(record_keeper, (RecordsChange){offer_game, &game, save->file.id, &replay});
    text_free(&replay);
    return record_keeper->game_is_stored;
}
