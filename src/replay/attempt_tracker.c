/* Follows a game from stage to stage. */
#include "replay/attempt_tracker.h"

static void begin_stage(AttemptTracker *tracker, const void *state)
{
    const Game *game = tracker->now.settings.game;
    control_history_free(&tracker->now.inputs);
    game->stages->isolate(state, &tracker->now.settings);
    tracker->score_before = game->outcome(state, 0).score;
    tracker->has_ended = false;
    tracker->interlude_frames = 0;
}

void tracker_start(AttemptTracker *tracker, const Settings *settings, const void *state)
{
    tracker_free(tracker);
    tracker->tally = (StageTally){0};
    tracker->now.settings = *settings;
    begin_stage(tracker, state);
}

uint64_t tally_stages(const StageTally *tally)
{
    return tally->cleared + tally->deaths;
}

void tracker_cut(AttemptTracker *tracker, const void *state, const char *cause)
{
    StageReport *report = &tracker->now.report;
    StageTally *tally = &tracker->tally;
    if (tracker->has_ended || tracker->now.inputs.length == 0)
        return;
    tracker->has_ended = true;
    *report = tracker->now.settings.game->stages->report(state);
    report->score -= tracker->score_before;
    report->death = cause ? cause : report->death;
    if (tally_stages(tally) < MOST_CLEARED_BITS)
        tally->cleared_bits |= (uint64_t)report->cleared << tally_stages(tally);
    tally->cleared += report->cleared;
    tally->deaths += !report->cleared;
    tally->found += (uint64_t)report->found;
    attempt_copy(&tracker->last, &tracker->now);
    if (tracker->ended)
        tracker->ended(tracker->context, &tracker->last);
}

void tracker_frame(AttemptTracker *tracker, const void *state, Controls controls)
{
    unsigned events = tracker->now.settings.game->outcome(state, 0).events;
    if (tracker->has_ended)
        tracker->interlude_frames++;
    else
        control_history_add(&tracker->now.inputs, controls);
    if (events & (GAME_EVENT_DEATH | GAME_EVENT_LEVEL_DONE))
        tracker_cut(tracker, state, NULL);
    if (events & GAME_EVENT_FRESH_START)
        begin_stage(tracker, state);
}

void tracker_free(AttemptTracker *tracker)
{
    attempt_free(&tracker->now);
    attempt_free(&tracker->last);
}
