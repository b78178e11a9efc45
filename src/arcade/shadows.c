/* A recording reaches the disk in bursts. A shadow that runs dry waits, and so falls just far
 * enough behind to move smoothly from then on. */
#include "arcade/shadows.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>

#define READ_EVERY (40 * MILLISECOND)
#define REFRESH_EVERY (200 * MILLISECOND)

enum { MOST_BEHIND = 15 }; /* frames */

const char *ordinal(int place)
{
    static const char *const places[MAX_SEATS] = {"1st", "2nd", "3rd", "4th",
                                                  "5th", "6th", "7th", "8th"};
    return places[place - 1];
}

static void read_shadow(Shadow *shadow, const Heat *heat, int lane)
{
    int fd = shadow->is_open ? -1 : open(heat_recording(heat, lane).text, O_RDONLY);
    if (fd >= 0)
        replay_reader_open(&shadow->reader, fd, "a runner's game");
    shadow->is_open |= fd >= 0;
    if (!shadow->is_open || shadow->reader.closed || shadow_has_finished(shadow))
        return;
    replay_reader_read(&shadow->reader, NULL);
    if (!shadow->state && shadow->reader.game_count > 0)
        shadow->state = heat->settings.game->create(&heat->settings);
}

/* It is followed a little past its stage's end, and never into the next. */
bool shadow_has_finished(const Shadow *shadow)
{
    return shadow->frames_over >= HURRY_FROM;
}

static void step_shadow(Shadow *shadow, const Game *game, Presenter *presenter, Nanos now)
{
    const ControlHistory *inputs = &shadow->reader.games->inputs;
    while (shadow->frame < inputs->length && !shadow_has_finished(shadow) &&
           (shadow->due <= now || inputs->length - shadow->frame > MOST_BEHIND)) {
        Controls controls = control_history_controls(inputs, ++shadow->frame);
        game->step(shadow->state, controls);
        shadow->frames_over += game->outcome(shadow->state, 0).interlude;
        shadow->due += shadow->due <= now ? game->frame_time : 0;
        if (presenter)
            presenter_frame(presenter, shadow->state, controls, now);
    }
    shadow->due = later(shadow->due, now);
}

void shadows_advance(Shadows *shadows, Nanos now)
{
    Heat *heat = shadows->heat;
    bool reads = now - shadows->read_at >= READ_EVERY;
    shadows->read_at = reads ? now : shadows->read_at;
    if (now - shadows->refreshed_at >= REFRESH_EVERY) {
        heat_refresh(heat);
        shadows->refreshed_at = now;
    }
    for (int lane = 0; lane < MAX_SEATS; lane++) {
        Shadow *shadow = &shadows->shadows[lane];
        bool is_watched = shadows->presenter && lane == shadows->watched;
        if (reads && lane != heat->lane && *heat->runners[lane].name)
            read_shadow(shadow, heat, lane);
        if (shadow->state && shadow->reader.game_count > 0)
            step_shadow(shadow, heat->settings.game, is_watched ? shadows->presenter : NULL, now);
    }
}

static void describe_standing(Shadows *shadows, int lane)
{
    const Heat *heat = shadows->heat;
    int lanes[MAX_SEATS], count = heat_order(heat, lanes), place = heat_place(heat, lane);
    const Runner *leader = &heat->runners[lanes[0]];
    bool is_shared = place == 1 && count > 1 && heat_place(heat, lanes[1]) == 1;
    int length = snprintf(shadows->standing, sizeof shadows->standing, "%s%s of %d",
                          is_shared ? "joint " : "", ordinal(place), count);
    if (place > 1)
        snprintf(shadows->standing + length, sizeof shadows->standing - (size_t)length, ", %s %s",
                 leader->name, leader->fate == FATE_HOME ? "is home" : "leads");
}

LiveRace shadows_around(Shadows *shadows, int lane)
{
    LiveRace pack = {.standing = shadows->standing};
    describe_standing(shadows, lane);
    for (int other = 0; other < MAX_SEATS; other++)
        if (other != lane && shadows->shadows[other].state &&
            shadows->heat->runners[other].fate != FATE_LEFT) {
            pack.rivals[pack.count].state = shadows->shadows[other].state;
            pack.rivals[pack.count++].badge = heat_badge(shadows->heat, other);
        }
    return pack;
}

void shadows_free(Shadows *shadows)
{
    for (Shadow *shadow = shadows->shadows; shadow < shadows->shadows + MAX_SEATS; shadow++) {
        if (shadow->is_open)
            replay_reader_close(&shadow->reader);
        free(shadow->state);
    }
}
