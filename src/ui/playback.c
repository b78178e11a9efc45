#include "ui/playback.h"

#include <stdlib.h>
#include <string.h>

/* Seeking runs the camera over this many frames, so that stepping back does not make it jump. */
enum { CAMERA_RUN_UP = 1000 };

void playback_start(Playback *playback, const Timeline *timeline)
{
    free(playback->state);
    *playback = (Playback){.state = game_copy(timeline->game, timeline->snapshots[0])};
    game_follow(timeline->game, playback->state, &playback->view);
}

bool playback_step(Playback *playback, const Timeline *timeline)
{
    if (playback->frame >= timeline->length)
        return false;
    timeline->game->step(playback->state, timeline_controls(timeline, ++playback->frame));
    game_follow(timeline->game, playback->state, &playback->view);
    return true;
}

void playback_seek(Playback *playback, const Timeline *timeline, int64_t frame)
{
    uint64_t target = frame < 0 ? 0 : (uint64_t)frame;
    playback->frame = target < timeline->length ? target : timeline->length;
    playback->frame -= playback->frame < CAMERA_RUN_UP ? playback->frame : CAMERA_RUN_UP;
    timeline_seek(timeline, playback->frame, playback->state);
    playback->view.placed = false;
    game_follow(timeline->game, playback->state, &playback->view);
    while (playback->frame < target && playback_step(playback, timeline))
        continue;
}

void playback_plan_takeover(const Playback *playback, const Timeline *timeline, Run *plan)
{
    *plan = (Run){.settings = timeline->settings, .meta.practice = true};
    today_in_utc(plan->meta.date);
    for (int seat = 0; seat < timeline->seats; seat++)
        if (seat != playback->view.seat)
            plan->meta.bots[seat] =
                timeline->meta.bots[seat] ? timeline->meta.bots[seat] : SKILL_NORMAL;
    run_begin(plan);
}
