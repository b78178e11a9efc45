/* Keeps the view, the caption and the animation up to date from frame to frame. */
#include "present/presenter.h"
#include "games/game_info.h"

#include <stdio.h>

#define ANIMATION_TICK (20 * MILLISECOND)

void presenter_start(Presenter *presenter, const Game *game, const Meta *meta, const void *state,
                     int seat)
{
    *presenter = (Presenter){.game = game,
                             .meta = meta,
                             .view = {.seat = seat, .text.hint = presenter->view.text.hint},
                             .listener = presenter->listener,
                             .pace = presenter->pace};
    presenter_follow(presenter, state);
}

static void play_cue(Presenter *presenter, SoundCue cue)
{
    snprintf(presenter->caption, sizeof presenter->caption, cue.tune ? "♪ %s" : "%s",
             cue.tune ? cue.tune->caption : "");
    if (presenter->listener.hear)
        presenter->listener.hear(presenter->listener.context, cue);
}

void presenter_follow(Presenter *presenter, const void *state)
{
    game_follow(presenter->game, state, &presenter->view);
    /* The comparison with the ghost stays as it was when the stage ended. */
    if (presenter->ghost.state &&
        !(presenter->game->outcome(state, 0).events & GAME_EVENT_FRESH_START))
        presenter->view.rivals.ghost_race = ghost_follow(&presenter->ghost, state);
}

void presenter_race(Presenter *presenter, const Attempt *attempt, const char *name,
                    const void *state)
{
    ghost_stop(&presenter->ghost);
    if (attempt)
        ghost_start(&presenter->ghost, attempt, name);
    presenter->view.rivals.ghost_race = ghost_follow(&presenter->ghost, state);
}

void presenter_remove_ghost(Presenter *presenter, const void *state)
{
    presenter_race(presenter, NULL, NULL, state);
}

static const Tune *tune_for(const GameInfo *info, const void *state, Effect effect)
{
    if (effect == EFFECT_NONE)
        return NULL;
    bool is_extra = info->uses_extra_tune && info->uses_extra_tune(state, effect);
    return &info->tunes[is_extra ? EXTRA_TUNE : (int)effect];
}

void presenter_announce(Presenter *presenter, const void *state, Controls controls, Nanos now)
{
    const Game *game = presenter->game;
    Outcome outcome = game->outcome(state, presenter->view.seat);
    if (game->note_frame)
        game->note_frame(state, controls_of(controls, presenter->view.seat), &presenter->view);
    Sound sound = outcome.sound;
    play_cue(presenter,
             (SoundCue){.sound = sound,
                        .tune = tune_for(game->info, state, sound.effect),
                        .ticks_left = (int)(sound.frames_left * game->frame_time / TICK)});
    presenter->linger = outcome.linger_ms * MILLISECOND;
    presenter->lingers_until =
        presenter->linger ? now + (presenter->pace ? presenter->pace : presenter->linger) : 0;
}

void presenter_frame(Presenter *presenter, const void *state, Controls controls, Nanos now)
{
    presenter_follow(presenter, state);
    presenter_announce(presenter, state, controls, now);
}

void presenter_jump(Presenter *presenter, const void *state)
{
    presenter->view.camera.placed = false;
    presenter_follow(presenter, state);
    presenter_silence(presenter);
}

void presenter_silence(Presenter *presenter)
{
    /* A turn-based game halts after every turn, so there a halt must not cut a sound short. */
    bool turn_based = presenter->game && presenter->game->turn_based;
    play_cue(presenter, (SoundCue){.sound.effect = EFFECT_NONE, .cuts_short = !turn_based});
    presenter->lingers_until = 0;
}

void presenter_draw(Presenter *presenter, const void *shown, const void *settled, Nanos now,
                    Canvas *canvas)
{
    View *view = &presenter->view;
    Nanos left = later(presenter->lingers_until - now, 0);
    if (presenter->pace)
        left = presenter->linger * earlier(left, presenter->pace) / presenter->pace;
    view->progress.remaining_ms = (int)((left + MILLISECOND - 1) / MILLISECOND);
    view->text.caption = *presenter->caption ? presenter->caption : NULL;
    view->progress.settled = settled;
    meta_fill_view(presenter->meta, view);
    presenter->game->draw(shown, view, canvas);
}

Nanos presenter_due(const Presenter *presenter, Nanos now)
{
    /* The animation's last picture is still to be drawn if the one on screen was an earlier one. */
    return now < presenter->lingers_until || presenter->view.progress.remaining_ms > 0
               ? earlier(presenter->lingers_until, now + ANIMATION_TICK)
               : NEVER;
}
