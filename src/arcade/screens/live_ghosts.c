/* Steps the ghosts of a live race. A recording reaches the disk in bursts. A ghost that runs out of
 * input waits, and so falls just far enough behind to move smoothly from then on. */
#include "arcade/screens/live_ghosts.h"

#include "base/wording.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>

#define READ_EVERY (40 * MILLISECOND)
#define READ_RACE_EVERY (200 * MILLISECOND)

enum { MOST_BEHIND = 15 }; /* frames */

static void read_ghost(LiveGhost *ghost, const Race *race, int lane)
{
    int fd = ghost->is_open ? -1 : open(race_recording(race, lane).text, O_RDONLY);
    if (fd >= 0)
        replay_reader_open(&ghost->reader, fd, "a runner's game");
    ghost->is_open |= fd >= 0;
    if (!ghost->is_open || ghost->reader.closed || live_ghost_has_finished(ghost))
        return;
    replay_reader_read(&ghost->reader, NULL);
    if (!ghost->state && ghost->reader.game_count > 0)
        ghost->state = race->settings.game->create(&race->settings);
}

/* A ghost is followed a little past the end of its stage, and never into the next. */
bool live_ghost_has_finished(const LiveGhost *ghost)
{
    return ghost->frames_over >= HURRY_FROM;
}

static void step_ghost(LiveGhost *ghost, const Game *game, Presenter *presenter, Nanos now)
{
    const ControlHistory *inputs = &ghost->reader.games->inputs;
    while (ghost->frame < inputs->length && !live_ghost_has_finished(ghost) &&
           (ghost->due <= now || inputs->length - ghost->frame > MOST_BEHIND)) {
        Controls controls = control_history_controls(inputs, ++ghost->frame);
        game->step(ghost->state, controls);
        ghost->frames_over += game->outcome(ghost->state, 0).interlude;
        ghost->due += ghost->due <= now ? game->frame_time : 0;
        if (presenter)
            presenter_frame(presenter, ghost->state, controls, now);
    }
    ghost->due = later(ghost->due, now);
}

void live_ghosts_advance(LiveGhosts *ghosts, Nanos now)
{
    Race *race = ghosts->race;
    bool reads = now - ghosts->read_at >= READ_EVERY;
    ghosts->read_at = reads ? now : ghosts->read_at;
    if (now - ghosts->refreshed_at >= READ_RACE_EVERY) {
        race_refresh(race);
        ghosts->refreshed_at = now;
    }
    for (int lane = 0; lane < MAX_SEATS; lane++) {
        LiveGhost *ghost = &ghosts->lanes[lane];
        bool is_watched = ghosts->presenter && lane == ghosts->watched;
        if (reads && lane != race->lane && *race->runners[lane].name)
            read_ghost(ghost, race, lane);
        if (ghost->state && ghost->reader.game_count > 0)
            step_ghost(ghost, race->settings.game, is_watched ? ghosts->presenter : NULL, now);
    }
}

static void describe_standing(LiveGhosts *ghosts, int lane)
{
    const Race *race = ghosts->race;
    int lanes[MAX_SEATS], count = race_order(race, lanes), place = race_place(race, lane);
    const Runner *leader = &race->runners[lanes[0]];
    bool is_shared = place == 1 && count > 1 && race_place(race, lanes[1]) == 1;
    int length = snprintf(ghosts->standing, sizeof ghosts->standing, "%s%.8s of %d",
                          is_shared ? "joint " : "", ordinal(place).text, count);
    if (place > 1)
        snprintf(ghosts->standing + length, sizeof ghosts->standing - (size_t)length, ", %s %s",
                 leader->name, leader->status == RUNNER_HOME ? "is home" : "leads");
}

LiveRace live_ghosts_seen_from(LiveGhosts *ghosts, int lane)
{
    LiveRace seen = {.standing = ghosts->standing};
    describe_standing(ghosts, lane);
    for (int other = 0; other < MAX_SEATS; other++)
        if (other != lane && ghosts->lanes[other].state &&
            ghosts->race->runners[other].status != RUNNER_LEFT) {
            seen.rivals[seen.count].state = ghosts->lanes[other].state;
            seen.rivals[seen.count++].badge = race_badge(ghosts->race, other);
        }
    return seen;
}

void live_ghosts_free(LiveGhosts *ghosts)
{
    for (LiveGhost *ghost = ghosts->lanes; ghost < ghosts->lanes + MAX_SEATS; ghost++) {
        if (ghost->is_open)
            replay_reader_close(&ghost->reader);
        free(ghost->state);
    }
}
