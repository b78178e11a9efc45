/* What each window remembers between frames: how far it looks ahead, and the static of low energy.
 * The rules may start a burst of static in any frame, which would flash. So a burst that comes too
 * soon after the last is not shown, and each keeps one pattern. */
#include "games/tunneler/draw/picture.h"

#include "base/numbers.h"

#include <string.h>

enum {
    WINDOWS = 2,
    LEAST_FRAMES_APART = 7 /* 2.6 bursts a second */,
    CALM_ROWS = 4,
    MOST_LEAD = 4
};

typedef struct {
    uint32_t burst_began_at;
    bool shows_burst;
    int8_t lead;
} WindowMemory;

_Static_assert(sizeof(WindowMemory[WINDOWS]) <= VIEW_MEMORY, "raise VIEW_MEMORY");

static WindowMemory memory_of(const View *view, int window)
{
    WindowMemory memories[WINDOWS];
    memcpy(memories, view->camera.memory, sizeof memories);
    return memories[window];
}

void tunneler_follow(const void *state, View *view)
{
    const Tunneler *game = state;
    WindowMemory memories[WINDOWS];
    for (int window = 0; window < WINDOWS; window++) {
        WindowMemory memory = view->camera.placed ? memory_of(view, window) : (WindowMemory){0};
        const Tank *tank =
            &game->tanks[seat_to_show(game, (view->seat + window) % game->tank_count)];
        if (tank->static_frames == 0) {
            memory.shows_burst = false;
        } else if (!memory.shows_burst &&
                   (uint32_t)game->frame - memory.burst_began_at >= LEAST_FRAMES_APART) {
            memory.shows_burst = true;
            memory.burst_began_at = (uint32_t)game->frame;
        }
        memory.lead =
            (int8_t)clamp_int(memory.lead + heading_down[tank->heading], -MOST_LEAD, MOST_LEAD);
        memories[window] = memory;
    }
    memcpy(view->camera.memory, memories, sizeof memories);
}

int camera_lead(const View *view, int window)
{
    return memory_of(view, window).lead;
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
    WindowMemory memory = memory_of(view, window);
    if (display->calm && tank->alive && tank->energy < LOW_ENERGY) {
        put_streaks(scene, 0, CALM_ROWS, 0);
        put_streaks(scene, scene->height - CALM_ROWS, scene->height, 0);
    } else if (!display->calm && memory.shows_burst) {
        put_streaks(scene, 0, scene->height, (int)(memory.burst_began_at % INT16_MAX));
    }
}
