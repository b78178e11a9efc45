/* Writes the end card's title and paragraphs, the most important first. */
#include "ui/screens/play/results.h"

#include "base/wording.h"
#include "replay/summary.h"
#include "store/records/campaign_progress.h"
#include "store/records/daily_records.h"
#include "ui/widgets/drawing.h"

#include <inttypes.h>
#include <stdlib.h>

const Attempt *results_stage(const Play *play)
{
    const Session *session = play->session;
    const AttemptTracker *tracker = &session->record_keeper.tracker;
    bool ended_between_stages =
        session->is_finished && !session->run.meta.kind.single_stage && !tracker->has_ended;
    return tracker->last.inputs.length > 0 && !ended_between_stages ? &tracker->last : NULL;
}

static Phrase time_of(const Session *session, uint64_t frames)
{
    return frames_as_time(session->run.game, frames, true);
}

/* Adds a row of the table. `best` is the earlier best, or NULL if there is none to compare with. */
static void add_row(Card *card, const char *label, Phrase value, const char *best, bool is_new_best)
{
    enum { LABEL_AND_VALUE = 22 };
    Phrase remark = {""};
    if (is_new_best)
        remark = phrase_of("  New best!");
    else if (best)
        remark = phrase_of("  Best %s", best);
    card_add(card, is_new_best ? INK_LIME : INK_WHITE, "%s %*s%s", capitalised(label).text,
             LABEL_AND_VALUE - 1 - utf8_length(label), value.text, remark.text);
}

static void add_figure(Card *card, const char *label, uint64_t value)
{
    add_row(card, label, in_digits(value), NULL, false);
}

static void add_score(Card *card, const char *label, uint64_t score, const Best *best, bool counts)
{
    Phrase before = in_digits(best->score);
    add_row(card, label, in_digits(score), best->score ? before.text : NULL,
            counts && score > best->score);
}

static void add_time(Card *card, const Session *session, const StageReport *report,
                     const Best *best, bool counts)
{
    Phrase before = time_of(session, best->frames);
    bool is_quicker = !best->frames || report->frames < best->frames;
    add_row(card, "Time", time_of(session, report->frames), best->frames ? before.text : NULL,
            counts && report->cleared && is_quicker);
}

/* `measure` says whose time the medals are measured by, as in "The bot takes". */
static void add_medal(Card *card, const Session *session, uint64_t frames, uint64_t par,
                      const char *measure)
{
    static const struct {
        Colour ink;
        const char *words;
    } verdicts[MEDALS] = {[MEDAL_NONE] = {INK_SILVER, "No medal"},
                          [MEDAL_BRONZE] = {INK_ORANGE, "● Bronze medal"},
                          [MEDAL_SILVER] = {INK_WHITE, "●● Silver medal"},
                          [MEDAL_GOLD] = {INK_GOLD, "●●● Gold medal"}};
    Medal medal = medal_for(frames, par);
    card_add(card, verdicts[medal].ink, "%s", verdicts[medal].words);
    if (par == 0)
        card_add(card, INK_SILVER, "The bot found no way through.");
    else if (medal < MEDAL_GOLD)
        card_add(card, INK_SILVER, "Finish in %s to win %s.",
                 time_of(session, medal_frames(medal + 1, par)).text, medal_names[medal + 1]);
    else
        card_add(card, INK_SILVER, "%s %s.", measure, time_of(session, par).text);
}

/* Once the hint is due, it takes the place of the general advice. */
static void add_death(Card *card, const Play *play, const StageReport *report)
{
    if (report->death)
        card_add(card, INK_ORANGE, "%s", as_sentence(report->death).text);
    if (play_shows_hint(play))
        card_add(card, INK_ICE, "Hint: %s", play->session->run.meta.stage.hint);
    else if (report->advice)
        card_add(card, INK_SILVER, "%s", as_sentence(report->advice).text);
}

static void add_race(Card *card, const Play *play)
{
    const GhostRace *race = &play->ending.race;
    bool is_behind = race->frames_behind > 0;
    if (race->name)
        card_add(card, is_behind ? INK_ORANGE : INK_LIME, "%s %s %s",
                 time_of(play->session, (uint64_t)abs(race->frames_behind)).text,
                 is_behind ? "behind" : "ahead of", race->name);
}

static void add_found(Card *card, const StageReport *report)
{
    add_row(card, "Found", phrase_of("%d of %d", report->found, report->total), NULL, false);
}

static void add_campaign_stage(Card *card, const Play *play, const StageReport *report)
{
    const Session *session = play->session;
    const Meta *meta = &session->run.meta;
    bool is_puzzle = campaign_stage_of(play)->kind == STAGE_PUZZLE;
    bool counts = is_puzzle && report->cleared && puzzle_time_counts(meta, report);
    if (counts)
        add_medal(card, session, report->frames, meta->stage.par, "The solution takes");
    else if (is_puzzle && report->cleared && !meta->kind.rewound)
        card_add(card, INK_SILVER,
                 "A medal needs %" PRIu64 " points here, and you have %" PRIu64 ".",
                 meta->stage.points, report->score);
    add_time(card, session, report, &session->record_keeper.before[BEST_PUZZLE], counts);
    add_found(card, report);
}

static void add_own_map(Card *card, const Play *play, const StageReport *report)
{
    const Session *session = play->session;
    Best best = {.frames = own_map_best_frames(&play->own_map)};
    uint64_t to_beat = own_map_time_to_beat(&play->own_map);
    add_time(card, session, report, &best, play->own_map.counts);
    if (to_beat != best.frames)
        add_row(card, "Time to beat", time_of(session, to_beat), NULL, false);
    add_figure(card, "Score", report->score);
    add_found(card, report);
}

static void add_stage(Card *card, const Play *play, const StageReport *report)
{
    static const Best none;
    const Session *session = play->session;
    const RecordKeeper *keeper = &session->record_keeper;
    bool counts = record_keeper_sets_level_bests(keeper);
    bool bot_was_stopped =
        keeper->pending_count > 0 && !keeper->pending[keeper->pending_count - 1].bot_has_run;
    if (counts && report->cleared && !bot_was_stopped)
        add_medal(card, session, report->frames, keeper->bot_frames, "The bot takes");
    add_time(card, session, report, counts ? &keeper->before[BEST_TIME] : &none, counts);
    add_score(card, "Score", report->score, counts ? &keeper->before[BEST_SCORE] : &none,
              counts && report->cleared);
    add_found(card, report);
    if (report->death && !session->run.meta.kind.single_stage)
        add_figure(card, "Lives left", report->spare_lives);
    if (record_keeper_speed(keeper) != FULL_SPEED)
        add_row(card, "Speed", phrase_of("%d%%", record_keeper_speed(keeper)), NULL, false);
}

static const PlayedGame *played_game(const Session *session)
{
    return records_played(&session->record_keeper.records, session->save.file.id);
}

static bool game_counts(const Session *session)
{
    const PlayedGame *played = played_game(session);
    return played && played_sets_game_bests(played->kind);
}

static void add_game_of_stages(Card *card, const Session *session)
{
    const RecordKeeper *keeper = &session->record_keeper;
    uint64_t score = run_outcome(&session->run, 0).score;
    if (is_own_map(session))
        add_figure(card, "Game score", score);
    else
        add_score(card, "Game score", score, &keeper->before[BEST_GAME], game_counts(session));
    add_figure(card, session->run.game->info->cleared_name, keeper->tracker.tally.cleared);
}

static void add_game_without_stages(Card *card, const Session *session)
{
    const Run *run = &session->run;
    const GameInfo *info = run->game->info;
    const Best *before = session->record_keeper.before;
    GameSummary summary = run_summary(run, session->live.seat);
    card_add(card, INK_TAN, "%s", as_sentence(summary.verdict).text);
    add_score(card, info->score_name, run_outcome(run, session->live.seat).score,
              &before[BEST_GAME], game_counts(session));
    if (run->game->ranking == RANKED_BY_SCORE || summary.extra_result)
        add_score(card, info->extra_result_name, summary.extra_result, &before[BEST_EXTRA_RESULT],
                  game_counts(session));
    for (int i = 0; i < SUMMARY_FIGURES && summary.figures[i].label; i++)
        add_figure(card, summary.figures[i].label, summary.figures[i].value);
}

static void add_standing(Card *card, const Session *session)
{
    const Result *result = &session->result;
    const PlayedGame *played = played_game(session);
    const MetaKind *kind = &session->run.meta.kind;
    if (result->rank >= 0)
        card_add(card, INK_GOLD, "High score number %d: %s", result->rank + 1,
                 result->table.scores[result->rank].name);
    if (kind->practice && !kind->single_stage)
        card_add(card, INK_STONE, "This was practice, so it sets no high score.");
    if (played && played->kind == PLAYED_DAILY)
        card_add(card, INK_LIME, "%s",
                 played_daily_line(&session->record_keeper.records, played).text);
}

static Phrase title_of(const Play *play, const Attempt *stage)
{
    const Run *run = &play->session->run;
    const MetaKind *kind = &run->meta.kind;
    bool cleared = stage && stage->report.cleared;
    if (kind->lesson)
        return phrase_of("Lesson %s", cleared ? "passed" : "not passed yet");
    if (kind->puzzle)
        return phrase_of("Puzzle %s", cleared ? "solved" : "not solved yet");
    if (stage && (kind->single_stage || !play->session->is_finished))
        return phrase_of("%s %s", capitalised(run->game->stages->noun).text,
                         cleared ? "cleared" : "lost");
    if (run_outcome(run, play->session->live.seat).won && play->session->live.humans == 1)
        return phrase_of("You win");
    /* A variant has an end that the player can reach, so reaching it is no defeat. */
    if (!run->game->stages && is_variant(&run->settings) && run_is_over(run))
        return phrase_of("%s complete", capitalised(run->game->variant.name).text);
    return phrase_of("Game over");
}

void results_describe(Play *play, Card *card)
{
    const Session *session = play->session;
    const Attempt *stage = results_stage(play);
    play->title = title_of(play, stage);
    card->title = play->title.text;
    if (stage) {
        if (!stage->report.cleared)
            add_death(card, play, &stage->report);
        else if (session->run.meta.kind.rewound)
            card_add(card, INK_SILVER, "A rewound try wins no medal.");
        if (campaign_stage_of(play))
            add_campaign_stage(card, play, &stage->report);
        else if (is_own_map(session))
            add_own_map(card, play, &stage->report);
        else
            add_stage(card, play, &stage->report);
        if (stage->report.cleared)
            add_race(card, play);
    }
    if (!session->run.game->stages)
        add_game_without_stages(card, session);
    else if (!session->run.meta.kind.single_stage)
        add_game_of_stages(card, session);
    add_standing(card, session);
}
