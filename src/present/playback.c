/* Steps and seeks through a replay. */
#include "present/playback.h"

#include "present/replay_ghost.h"

#include <stdlib.h>
#include <string.h>

/* Seeking presents this many frames unheard, so that the camera is where playing would leave it. */
enum { CAMERA_RUN_UP = 1000, FRAMES_PER_PROGRESS_REPORT = 4096 };

const Timeline *playback_timeline(const Playback *playback)
{
    return &playback->reader->games[playback->game];
}

void playback_stop(Playback *playback)
{
    ghost_stop(&playback->presenter.ghost);
    free(playback->state);
    playback->state = NULL;
    playback->frame = 0;
}

static void begin_ghost(Playback *playback)
{
    replay_ghost_begin_stage(&playback->presenter, playback->ghost,
                             &playback_timeline(playback)->settings, playback->state);
}

void playback_choose(Playback *playback, size_t game)
{
    playback_stop(playback);
    playback->game = game;
    const Timeline *timeline = playback_timeline(playback);
    playback->state =
        game_copy(timeline->game, replay_reader_snapshots(playback->reader, game)->states[0]);
    playback->meta =
        timeline->meta; /* copied, as the timelines move in memory when more are read */
    presenter_start(&playback->presenter, timeline->game, &playback->meta, playback->state, 0);
    begin_ghost(playback);
}

static Controls run_next_frame(Playback *playback)
{
    const Timeline *timeline = playback_timeline(playback);
    Controls controls = control_history_controls(&timeline->inputs, ++playback->frame);
    timeline->game->step(playback->state, controls);
    snapshots_offer(&playback->reader->snapshots, playback->frame, playback->state);
    return controls;
}

bool playback_step(Playback *playback, Nanos now)
{
    if (playback->frame >= playback_timeline(playback)->inputs.length)
        return false;
    Controls controls = run_next_frame(playback);
    presenter_frame(&playback->presenter, playback->state, controls, now);
    if (playback->presenter.game->outcome(playback->state, 0).events & GAME_EVENT_FRESH_START)
        begin_ghost(playback);
    return true;
}

static bool may_go_on(const Playback *playback, uint64_t target,
                      const ProgressCallback *on_progress)
{
    return playback->frame % FRAMES_PER_PROGRESS_REPORT != 0 ||
           progress_report(on_progress, playback->frame, target);
}

void playback_seek(Playback *playback, int64_t frame, const ProgressCallback *on_progress)
{
    const Timeline *timeline = playback_timeline(playback);
    Presenter *presenter = &playback->presenter;
    uint64_t target = (uint64_t)earlier(later(frame, 0), (int64_t)timeline->inputs.length);
    /* A ghost must be followed from the start of its stage, which may be anywhere. */
    uint64_t run_up = target > CAMERA_RUN_UP && !playback->ghost ? target - CAMERA_RUN_UP : 0;
    playback->frame = run_up;
    const void *snapshot = snapshots_before(&playback->reader->snapshots, &playback->frame);
    memcpy(playback->state, snapshot, timeline->game->size(snapshot));
    while (playback->frame < run_up && may_go_on(playback, target, on_progress))
        run_next_frame(playback);
    begin_ghost(playback);
    presenter_jump(presenter, playback->state);

    Listener listener = presenter->listener;
    presenter->listener = (Listener){0};
    while (playback->frame >= run_up && playback->frame < target &&
           may_go_on(playback, target, on_progress))
        playback_step(playback, 0);
    presenter->listener = listener;
    presenter_silence(presenter);
}

void playback_set_up_takeover(const Playback *playback, Run *new_run)
{
    const Timeline *timeline = playback_timeline(playback);
    *new_run = (Run){.settings = timeline->settings, .meta.kind.practice = true};
    today_in_utc(new_run->meta.date);
    for (int seat = 0; seat < timeline->seats; seat++)
        if (seat != playback->presenter.view.seat)
            new_run->meta.players.bots[seat] = timeline->meta.players.bots[seat]
                                                   ? timeline->meta.players.bots[seat]
                                                   : SKILL_NORMAL;
    run_begin(new_run);
}
