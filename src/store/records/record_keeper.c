/* Turns attempts and finished runs into rows of the records. */
#include "store/records/record_keeper.h"

#include "base/memory.h"
#include "replay/campaign.h"
#include "replay/extract.h"
#include "replay/single_stage.h"
#include "replay/summary.h"
#include "store/records/campaign_progress.h"
#include "store/records/daily_records.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int record_keeper_speed(const RecordKeeper *keeper)
{
    return meta_speed(&keeper->run->meta);
}

bool record_keeper_sets_level_bests(const RecordKeeper *keeper)
{
    const Run *run = keeper->run;
    const MetaKind *kind = &run->meta.kind;
    if (!run->game->stages || settings_are_practice(&run->settings))
        return false;
    if (run->meta.players.bots[0] || kind->rewound)
        return false;
    /* Other practice may have begun in the middle of a replay that the player was watching, so
     * someone else may have played a part of its stage. */
    return !kind->practice || kind->single_stage || *kind->daily;
}

/* Notes a best as it stands now, before the game's own result can replace it. */
static void note_previous_best(RecordKeeper *keeper, BestKind kind, int level)
{
    const Best *best = records_best(&keeper->records, kind, record_keeper_speed(keeper), level);
    keeper->before[kind] = best ? *best : (Best){0};
}

static void drop_oldest_pending(RecordKeeper *keeper)
{
    attempt_free(&keeper->pending[0].attempt);
    memmove(keeper->pending, keeper->pending + 1, --keeper->pending_count * sizeof(PendingStage));
}

/* The tracker calls this as each stage ends. A cleared stage waits in `pending` to be stored. */
static void note_stage(void *context, const Attempt *attempt)
{
    RecordKeeper *keeper = context;
    const StageReport *report = &attempt->report;
    note_previous_best(keeper, BEST_TIME, report->level);
    note_previous_best(keeper, BEST_SCORE, report->level);
    note_previous_best(keeper, BEST_MEDAL, report->level);
    note_previous_best(keeper, BEST_GAME, 0);
    note_previous_best(keeper, BEST_PUZZLE, keeper->run->meta.kind.puzzle);
    keeper->bot_frames = 0;
    if (!report->cleared || !(record_keeper_sets_level_bests(keeper) || keeper->campaign_stage))
        return;
    if (keeper->pending_count == MOST_PENDING_STAGES)
        drop_oldest_pending(keeper);
    keeper->pending = grow_array(keeper->pending, keeper->pending_count, sizeof(PendingStage));
    PendingStage *entry = &keeper->pending[keeper->pending_count++];
    *entry = (PendingStage){.number = tally_stages(&keeper->tracker.tally),
                            .best = {.speed = (uint64_t)record_keeper_speed(keeper),
                                     .level = (uint64_t)report->level,
                                     .frames = report->frames,
                                     .score = report->score}};
    if (keeper->campaign_stage) {
        entry->best.kind = BEST_PUZZLE;
        entry->best.puzzle = (uint64_t)keeper->run->meta.kind.puzzle;
        entry->best.bot_frames = keeper->run->meta.stage.par;
        entry->bot_has_run = true;
    }
    attempt_copy(&entry->attempt, attempt);
}

void record_keeper_close(RecordKeeper *keeper)
{
    while (keeper->pending_count > 0)
        drop_oldest_pending(keeper);
    free(keeper->pending);
    tracker_free(&keeper->tracker);
    records_free(&keeper->records);
    *keeper = (RecordKeeper){0};
}

void record_keeper_open(RecordKeeper *keeper, PlayerStore *store, Run *run)
{
    Problem warning;
    record_keeper_close(keeper);
    *keeper = (RecordKeeper){
        .store = store, .run = run, .tracker = {.ended = note_stage, .context = keeper}};
    keeper->campaign_stage = campaign_stage_played(run);
    if (keeper->campaign_stage) /* a game that was saved by release 2.0 has no title or par */
        run->meta.stage = campaign_stage_meta(run->game, keeper->campaign_stage);
    run_track(run, &keeper->tracker);
    if (!records_load(store->records.text, run->game, &keeper->records, &warning))
        player_store_warn(store, &warning);
}

static bool change_records(RecordKeeper *keeper, RecordsChange change)
{
    Problem warning;
    bool stored = records_change(keeper->store->records.text, &keeper->records, change, &warning);
    if (stored)
        player_store_warn(keeper->store, &warning);
    else
        player_store_warn_of_disk(keeper->store, &warning);
    return stored;
}

/* If `date` is not a date, today's is used. */
static ReplayRef replay_ref(const char *date, const char *id)
{
    ReplayRef source;
    if (!take_date(source.date, date))
        today_in_utc(source.date);
    copy_string(source.replay, sizeof source.replay, id);
    return source;
}

bool record_keeper_daily_is_taken(const RecordKeeper *keeper, const char *id)
{
    const MetaKind *kind = &keeper->run->meta.kind;
    const DailyTry *first = records_daily_try(&keeper->records, kind->daily);
    return !kind->contest && first && strcmp(first->source.replay, id) != 0;
}

static void begin_try(Records *records, const void *source)
{
    records_begin_daily_try(records, source);
}

static void add_day(Records *records, const void *date)
{
    records_add_day(records, date);
}

static bool is_long_enough_for_streak(const Run *run)
{
    enum { LEAST_TURNS = 20, LEAST_SECONDS = 30 };
    const Game *game = run->game;
    uint64_t least =
        game->turn_based ? LEAST_TURNS : (uint64_t)(LEAST_SECONDS * SECOND / game->frame_time);
    return run_outcome(run, 0).frame >= least || run_is_over(run);
}

/* Practice at today's daily game counts. That game need not change at the player's midnight, so
 * they may be given the same one on a Monday evening and on the Tuesday morning. By Tuesday their
 * try is used, and practice is all that they can play. */
static bool counts_for_streak(const PlayerStore *store, const MetaKind *kind)
{
    char today[DATE_SIZE];
    if (store->find_daily_date)
        store->find_daily_date(store->context, today);
    else
        today_in_utc(today);
    return !kind->practice || strcmp(kind->daily, today) == 0;
}

void record_keeper_follow_daily(RecordKeeper *keeper, const char *id)
{
    const Meta *meta = &keeper->run->meta;
    if (!*meta->kind.daily || !*id)
        return;
    uint64_t frame = run_outcome(keeper->run, 0).frame;
    if (!keeper->has_begun_playing)
        keeper->first_frame = frame;
    keeper->has_begun_playing = true;
    if (frame == keeper->first_frame)
        return;
    if (!keeper->try_is_noted && !meta->kind.practice) {
        ReplayRef source = replay_ref(meta->kind.daily, id);
        keeper->try_is_noted = true; /* if this fails, the end of the game tries again */
        change_records(keeper, (RecordsChange){.apply = begin_try, .context = &source});
    }
    if (keeper->streak_is_judged || !is_long_enough_for_streak(keeper->run))
        return;
    keeper->streak_is_judged = true;
    if (counts_for_streak(keeper->store, &meta->kind)) {
        char date[DATE_SIZE];
        today_in_local_time(date);
        change_records(keeper, (RecordsChange){.apply = add_day, .context = date});
    }
}

static uint64_t current_streak(const PlayerStore *store)
{
    AllRecords all = {0};
    Problem ignored; /* another game's records are reported when that game is played */
    char today[DATE_SIZE];
    today_in_local_time(today);
    all_records_load(store->records.text, &all, &ignored);
    uint64_t streak = all_records_streak(&all, today);
    all_records_free(&all);
    return streak;
}

static void offer_stage(Records *records, const void *context)
{
    Best best = *(const Best *)context;
    if (best.kind == BEST_PUZZLE) {
        records_offer_best(records, best);
        return;
    }
    for (best.kind = 0; best.kind < BEST_KINDS; best.kind++)
        if (best_is_per_level(best.kind))
            records_offer_best(records, best);
}

static void mark_solved(Records *records, const void *context)
{
    const CampaignStage *stage = context;
    uint64_t *bits = stage->kind == STAGE_LESSON ? &records->lessons : &records->puzzles;
    *bits |= UINT64_C(1) << (stage->number - 1);
}

static bool store_stage(RecordKeeper *keeper, PendingStage *entry, const char *id)
{
    const Meta *played = &keeper->run->meta;
    const CampaignStage *stage = keeper->campaign_stage;
    if (stage &&
        (stage->kind == STAGE_LESSON || !puzzle_time_counts(played, &entry->attempt.report)))
        return change_records(keeper, (RecordsChange){.apply = mark_solved, .context = stage});
    if (!entry->bot_has_run) {
        Attempt bot = {0};
        entry->bot_has_run =
            attempt_by_bot(&bot, &entry->attempt.settings, keeper->store->on_progress);
        keeper->bot_frames = entry->best.bot_frames = bot.report.cleared ? bot.report.frames : 0;
        attempt_free(&bot);
        if (!entry->bot_has_run)
            return false;
    }
    ReplayRef *source = &entry->best.source;
    Meta meta = single_stage_meta((int)entry->best.speed);
    meta.assists.lag_ms = played->assists.lag_ms;
    Text replay = {0};
    *source = replay_ref(meta.date, "");
    snprintf(source->replay, sizeof source->replay, "%.42s-%" PRIu64, id, entry->number);
    attempt_write(&entry->attempt, &meta, &replay);
    bool stored =
        change_records(keeper, (RecordsChange){offer_stage, &entry->best, source->replay, &replay});
    text_free(&replay);
    return stored;
}

bool record_keeper_store_stages(RecordKeeper *keeper, const char *id)
{
    while (keeper->pending_count > 0) {
        PendingStage *entry = &keeper->pending[0];
        if (*id && entry->number > keeper->run->meta.storage.stages_stored &&
            !store_stage(keeper, entry, id))
            return false;
        drop_oldest_pending(keeper);
    }
    return true;
}

typedef struct {
    PlayedGame played;
    bool of_variant;
    uint64_t extra_result, streak;
} FinishedGame;

static Best best_of_game(BestKind kind, const PlayedGame *played, uint64_t score)
{
    return (Best){kind, played->source, played->speed, .frames = played->frames, .score = score};
}

static void offer_game(Records *records, const void *context)
{
    const FinishedGame *game = context;
    const PlayedGame *played = &game->played;
    records_add_played(records, played);
    if (played->kind == PLAYED_DAILY)
        records_finish_daily_try(records, played, game->streak);
    if (!played_sets_game_bests(played->kind))
        return;
    if (played->score > 0) {
        Best best = best_of_game(BEST_GAME, played, played->score);
        best.of_variant = game->of_variant;
        records_offer_best(records, best);
    }
    if (game->extra_result > 0)
        records_offer_best(records, best_of_game(BEST_EXTRA_RESULT, played, game->extra_result));
}

/* A game that has no stages has no tracker either, so its figures come from its summary. */
static void take_summary(RecordKeeper *keeper, FinishedGame *game)
{
    GameSummary summary = run_summary(keeper->run, 0);
    game->played.level = (uint64_t)summary.level;
    uint64_t bit_count = summary.cleared < MOST_CLEARED_BITS ? summary.cleared : MOST_CLEARED_BITS;
    game->played.tally = (StageTally){summary.cleared, summary.deaths, summary.found,
                                      .cleared_bits = (UINT64_C(1) << bit_count) - 1};
    game->extra_result = summary.extra_result;
    note_previous_best(keeper, BEST_GAME, game->of_variant);
    note_previous_best(keeper, BEST_EXTRA_RESULT, 0);
}

static PlayedKind kind_of_game(const Run *run)
{
    const MetaKind *kind = &run->meta.kind;
    if (kind->single_stage)
        return PLAYED_SINGLE_STAGE;
    if (kind->practice || settings_are_practice(&run->settings))
        return PLAYED_PRACTICE;
    return *kind->daily ? PLAYED_DAILY : PLAYED_GAME;
}

bool record_keeper_store_game(RecordKeeper *keeper, const SaveFile *save)
{
    const Run *run = keeper->run;
    const Meta *meta = &run->meta;
    Outcome outcome = run_outcome(run, 0);
    if (keeper->game_is_stored || !*save->file.id || meta->kind.lesson || meta->kind.puzzle ||
        meta->players.bots[0] || outcome.frame == 0)
        return true;
    PlayedGame played = {
        .kind = kind_of_game(run),
        .source = replay_ref(*meta->kind.daily ? meta->kind.daily : meta->date, save->file.id),
        .speed = (uint64_t)record_keeper_speed(keeper),
        .level = (uint64_t)keeper->tracker.last.report.level,
        .frames = outcome.frame,
        .score = outcome.score,
        .tally = keeper->tracker.tally};
    FinishedGame game = {played, .of_variant = is_variant(&run->settings)};
    if (played.kind == PLAYED_DAILY)
        game.streak = current_streak(keeper->store);
    if (!run->tracker)
        take_summary(keeper, &game);
    Text replay = {0};
    if (save_read_back(save, run, &replay))
        keeper->game_is_stored =
            change_records(keeper, (RecordsChange){offer_game, &game, save->file.id, &replay});
    text_free(&replay);
    return keeper->game_is_stored;
}
