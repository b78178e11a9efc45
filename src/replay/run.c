/* Steps a game, and seats its bots. */
#include "replay/run.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

void run_begin(Run *run)
{
    run->game = run->settings.game;
    run->state = run->game->create(&run->settings);
    run->seats = game_seats(&run->settings);
}

void run_record(Run *run, Recorder *recorder, bool with_header)
{
    run->recorder = recorder;
    recorder_attach(recorder, run->game, run->seats);
    if (with_header)
        recorder_header(recorder, &run->settings, &run->meta);
}

void run_track(Run *run, AttemptTracker *tracker)
{
    run->tracker = run->game->stages ? tracker : NULL;
    if (run->tracker)
        tracker_start(tracker, &run->settings, run->state);
}

void run_seat_bot(Run *run, int seat, Skill skill)
{
    if (run->bots[seat])
        run->game->bot->destroy(run->bots[seat]);
    run->bots[seat] = skill == SKILL_NONE ? NULL : run->game->bot->create(run->state, seat, skill);
    run->bot_seats = (run->bot_seats & ~(1U << seat)) | (unsigned)(skill != SKILL_NONE) << seat;
}

void run_seat_bots(Run *run)
{
    for (int seat = 0; seat < run->seats && run->game->bot; seat++)
        run_seat_bot(run, seat, run->meta.players.bots[seat]);
}

bool run_repeat_frame(Run *run, Controls controls)
{
    if (!run->game->step(run->state, controls))
        return false;
    if (run->recorder)
        recorder_frame(run->recorder, controls, run->state);
    if (run->tracker)
        tracker_frame(run->tracker, run->state, controls);
    return true;
}

bool run_frame(Run *run, Controls *controls)
{
    for (int seat = 0; run->bot_seats >> seat; seat++)
        if (run->bots[seat]) {
            *controls &= ~controls_for(seat, UINT8_MAX);
            *controls |= controls_for(seat, run->game->bot->act(run->bots[seat], run->state));
        }
    return run_repeat_frame(run, *controls);
}

bool run_frames(Run *run, Controls controls, uint64_t count)
{
    bool (*step)(void *, Controls) = run->game->step;
    bool is_bare = !run->bot_seats && !run->recorder && !run->tracker;
    for (void *state = run->state; is_bare && count > 0; count--)
        if (!step(state, controls))
            return false;
    for (; count > 0; count--)
        if (!run_frame(run, &(Controls){controls}))
            return false;
    return true;
}

Outcome run_outcome(const Run *run, int seat)
{
    return run->game->outcome(run->state, seat);
}

uint64_t run_frame_limit(const Run *run)
{
    return *run->meta.kind.daily && !is_variant(&run->settings) ? (uint64_t)run->game->daily_frames
                                                                : 0;
}

bool run_is_over(const Run *run)
{
    Outcome outcome = run_outcome(run, 0);
    uint64_t limit = run_frame_limit(run);
    return outcome.over || (limit && outcome.frame >= limit);
}

void run_note(Run *run, const char *key, const char *text)
{
    meta_take(&run->meta, key, text);
    if (run->recorder)
        recorder_meta(run->recorder, key, text);
}

void run_note_number(Run *run, const char *key, uint64_t number)
{
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, number);
    run_note(run, key, text);
}

void run_end(Run *run)
{
    if (run->recorder && !run->ended)
        recorder_end(run->recorder, run->state);
    run->ended = true;
}

void run_free(Run *run)
{
    for (int seat = 0; seat < run->seats; seat++)
        run_seat_bot(run, seat, SKILL_NONE);
    free(run->state);
    *run = (Run){0};
}

bool run_is_ranked(const Run *run)
{
    return run->game->ranking == RANKED_BY_SCORE && !run->meta.kind.practice &&
           !run->meta.assists.slowed_to && !settings_are_practice(&run->settings);
}
