/* From attempts and runs to rows of the records. */
#include "play/record_keeper.h"

#include "base/memory.h"
#include "play/game_setup.h"
#include "replay/excerpt.h"
#include "replay/summary.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int book_speed(const Book *book)
{
    return book->run->meta.slowed_to ? book->run->meta.slowed_to : FULL_SPEED;
}

/* Other practice is a replay that was taken over, whose first stage may be anybody's play. */
bool book_counts(const Book *book)
{
    const Meta *meta = &book->run->meta;
    return book->run->game->stages && !settings_are_practice(&book->run->settings) &&
           !meta->bots[0] && (!meta->practice || meta->trial || *meta->daily);
}

static void drop_first(Book *book)
{
    attempt_free(&book->unbooked[0].attempt);
    memmove(book->unbooked, book->unbooked + 1, --book->unbooked_count * sizeof(Unbooked));
}

static void note_stage(void *context, const Attempt *attempt)
{
    Book *book = context;
    const StageReport *report = &attempt->report;
    for (BestKind kind = 0; kind <= BEST_GAME; kind++) {
        const Best *best = records_best(&book->records, kind, book_speed(book),
                                        kind == BEST_GAME ? 0 : report->level);
        book->before[kind] = best ? *best : (Best){0};
    }
    const Best *solved =
        records_best(&book->records, BEST_PUZZLE, book_speed(book), book->run->meta.puzzle);
    book->before[BEST_PUZZLE] = solved ? *solved : (Best){0};
    book->bot_frames = 0;
    if (!report->cleared || !(book_counts(book) || book->run->meta.lesson || book->puzzle))
        return;
    if (book->unbooked_count == MOST_UNBOOKED)
        drop_first(book);
    book->unbooked = grow_array(book->unbooked, book->unbooked_count, sizeof(Unbooked));
    Unbooked *entry = &book->unbooked[book->unbooked_count++];
    *entry = (Unbooked){.number = tally_stages(&book->tracker.tally),
                        .best = {.speed = (uint64_t)book_speed(book),
                                 .level = (uint64_t)report->level,
                                 .frames = report->frames,
                                 .score = report->score}};
    if (book->puzzle) {
        entry->best.kind = BEST_PUZZLE;
        entry->best.level = (uint64_t)book->run->meta.puzzle;
        entry->best.bot_frames = book->puzzle->par;
        entry->bot_has_run = true;
    }
    attempt_copy(&entry->attempt, attempt);
}

void book_close(Book *book)
{
    while (book->unbooked_count > 0)
        drop_first(book);
    free(book->unbooked);
    tracker_free(&book->tracker);
    records_free(&book->records);
    *book = (Book){0};
}

void book_open(Book *book, Locker *locker, Run *run)
{
    Problem warning;
    book_close(book);
    *book = (Book){.locker = locker, .run = run, .tracker = {.ended = note_stage, .context = book}};
    book->puzzle = puzzle_played(&run->settings, run->meta.puzzle);
    run_track(run, &book->tracker);
    if (!records_load(locker->records.text, run->game, &book->records, &warning))
        locker_warn(locker, &warning);
}

static bool change(Book *book, RecordsChange what)
{
    Problem warning;
    bool stored = records_change(book->locker->records.text, &book->records, what, &warning);
    (stored ? locker_warn : locker_warn_of_disk)(book->locker, &warning);
    return stored;
}

static Proof proof_of(const char *date, const char *id)
{
    Proof proof;
    if (!take_date(proof.date, date))
        today_in_utc(proof.date);
    copy_string(proof.replay, sizeof proof.replay, id);
    return proof;
}

bool book_daily_is_taken(const Book *book, const char *id)
{
    const Proof *first = &book->records.daily;
    return !book->run->meta.contest && *first->date &&
           strcmp(first->date, book->run->meta.daily) == 0 && strcmp(first->replay, id) != 0;
}

static void try_daily(Records *records, const void *context)
{
    records_try_daily(records, context);
}

bool book_try_daily(Book *book, const char *id)
{
    const Meta *meta = &book->run->meta;
    Proof proof = proof_of(meta->daily, id);
    return !*id || !*meta->daily || meta->practice ||
           change(book, (RecordsChange){.apply = try_daily, .context = &proof});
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
    records->lessons |= UINT64_C(1) << (((const Meta *)context)->lesson - 1);
}

static bool book_stage(Book *book, Unbooked *entry, const char *id)
{
    const Meta *played = &book->run->meta;
    if (played->lesson)
        return change(book, (RecordsChange){.apply = pass_lesson, .context = played});
    if (!entry->bot_has_run) {
        Attempt bot = {0};
        entry->bot_has_run =
            attempt_by_bot(&bot, &entry->attempt.settings, book->locker->on_progress);
        book->bot_frames = entry->best.bot_frames = bot.report.cleared ? bot.report.frames : 0;
        attempt_free(&bot);
        if (!entry->bot_has_run)
            return false;
    }
    Proof *proof = &entry->best.proof;
    Meta meta = {.practice = true,
                 .trial = true,
                 .slowed_to = (int)entry->best.speed % FULL_SPEED,
                 .lag_ms = played->lag_ms};
    Text replay = {0};
    today_in_utc(meta.date);
    *proof = proof_of(meta.date, "");
    snprintf(proof->replay, sizeof proof->replay, "%.42s-%" PRIu64, id, entry->number);
    attempt_write(&entry->attempt, &meta, &replay);
    bool stored = change(book, (RecordsChange){offer_stage, &entry->best, proof->replay, &replay});
    text_free(&replay);
    return stored;
}

bool book_stages(Book *book, const char *id)
{
    while (book->unbooked_count > 0) {
        Unbooked *entry = &book->unbooked[0];
        if (*id && entry->number > book->run->meta.booked && !book_stage(book, entry, id))
            return false;
        drop_first(book);
    }
    return true;
}

typedef struct {
    Played played;
    bool of_variant;
    uint64_t feat;
} Finished;

static void offer_game(Records *records, const void *context)
{
    const Finished *game = context;
    const Played *played = &game->played;
    records_add_played(records, played);
    if (played->kind == PLAYED_DAILY)
        records_try_daily(records, &played->proof);
    if (played->kind <= PLAYED_DAILY && played->score > 0)
        records_offer_best(records, (Best){BEST_GAME, played->proof, played->speed,
                                           game->of_variant, played->frames, played->score, 0});
    if (played->kind <= PLAYED_DAILY && game->feat > 0)
        records_offer_best(records, (Best){BEST_FEAT, played->proof, played->speed, 0,
                                           played->frames, game->feat, 0});
}

static void take_summary(Book *book, Finished *game)
{
    GameSummary summary = run_summary(book->run, 0);
    game->played.level = (uint64_t)summary.level;
    game->played.tally = (StageTally){
        summary.cleared, summary.deaths, summary.found,
        summary.cleared < STAGES_IN_ORDER ? (UINT64_C(1) << summary.cleared) - 1 : UINT32_MAX};
    game->feat = summary.feat;
    for (BestKind kind = BEST_GAME; kind <= BEST_FEAT; kind++) {
        const Best *best = records_best(&book->records, kind, book_speed(book),
                                        kind == BEST_GAME && game->of_variant);
        book->before[kind] = best ? *best : (Best){0};
    }
}

bool book_game(Book *book, const Save *save)
{
    const Run *run = book->run;
    const Meta *meta = &run->meta;
    Outcome outcome = run_outcome(run, 0);
    if (book->game_is_booked || !*save->file.id || meta->lesson || meta->puzzle || meta->bots[0] ||
        outcome.frame == 0)
        return true;
    Played played = {meta->trial                                               ? PLAYED_TRIAL
                     : meta->practice || settings_are_practice(&run->settings) ? PLAYED_PRACTICE
                     : *meta->daily                                            ? PLAYED_DAILY
                                                                               : PLAYED_GAME,
                     proof_of(*meta->daily ? meta->daily : meta->date, save->file.id),
                     (uint64_t)book_speed(book),
                     (uint64_t)book->tracker.last.report.level,
                     outcome.frame,
                     outcome.score,
                     book->tracker.tally};
    Finished game = {played, is_variant(&run->settings), 0};
    if (!run->tracker)
        take_summary(book, &game);
    Text replay = {0};
    book->game_is_booked = save_read_back(save, run, &replay) &&
                           change(book, (RecordsChange){offer_game, &game, save->file.id, &replay});
    text_free(&replay);
    return book->game_is_booked;
}
