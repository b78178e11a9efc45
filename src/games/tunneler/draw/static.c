/* The static of low energy. The rules may start a burst in any frame, which would flash. So a burst
 * that comes too soon after the last is not shown, and each keeps one pattern. */
#include "games/tunneler/draw/picture.h"

#include "base/numbers.h"

#include <string.h>

enum { WINDOWS = 2, LEAST_FRAMES_APART = 7 /* 2.6 bursts a second */, CALM_ROWS = 4 };

typedef struct {
    uint32_t began_at;
    bool showing;
} Burst;

_Static_assert(sizeof(Burst[WINDOWS]) <= VIEW_MEMORY, "the bursts must fit the view's memory");

void follow_static(const void *state, View *view)
{
    const Tunneler *game = state;
    Burst bursts[WINDOWS] = {0};
    if (view->camera.placed)
        memcpy(bursts, view->camera.memory, sizeof bursts);
    for (int window = 0; window < WINDOWS; window++) {
        Burst *burst = &bursts[window];
        int seat = seat_to_show(game, (view->seat + window) % game->tank_count);
        if (game->tanks[seat].static_frames == 0)
            burst->showing = false;
        else if (!burst->showing && (uint32_t)game->frame - burst->began_at >= LEAST_FRAMES_APART)
            *burst = (Burst){(uint32_t)game->frame, true};
    }
    memcpy(view->camera.memory, bursts, sizeof bursts);
}

/* Static is drawn in streaks, because a random colour for each pixel would flood a slow link. */
static void put_streaks(const Scene *scene, int from_y, int to_y, int pattern)
{
    static const Dot shades[] = {{INK_BLACK, ' ', RANK_TUNNEL},
                                 {COLOUR(243, BASIC_GREY), '=', RANK_WALL},
                                 {INK_BLACK, ' ', RANK_TUNNEL},
                                 {INK_SLATE, '-', RANK_WALL}};
    for (int y = from_y; y < to_y; y++)
        for (int x = 0; x < scene->width; x++) {
            int streak = (x + (int)(noise_at(y / 2, pattern) % 32)) / 24;
            scene_put(scene, x, y, shades[noise_at(streak + 8 * (y / 2), pattern) % 4]);
        }
}

void put_static(const Scene *scene, const Tank *tank, const View *view, int window,
                const DisplayMode *display)
{
    Burst bursts[WINDOWS];
    memcpy(bursts, view->camera.memory, sizeof bursts);
    if (display->calm && tank->alive && tank->energy < LOW_ENERGY) {
        put_streaks(scene, 0, CALM_ROWS, 0);
        put_streaks(scene, scene->height - CALM_ROWS, scene->height, 0);
    } else if (!display->calm && bursts[window].showing) {
        put_streaks(scene, 0, scene->height, (int)(bursts[window].began_at % INT16_MAX));
    }
}
