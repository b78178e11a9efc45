/* Tells keys that are held or tapped through a change of screen from keys that are meant. */
#include "ui/stale_keys.h"

#define REACTION_TIME (300 * MILLISECOND)

/* A plain terminal sends a held key as presses: one, then a delay, then a quick stream. */
#define SHORTEST_DELAY (200 * MILLISECOND)
#define LONGEST_DELAY (720 * MILLISECOND)
#define SLOWEST_REPEAT (100 * MILLISECOND)

enum { A_CLICK = -1 };

void stale_keys_note_new_screen(StaleKeys *stale)
{
    stale->is_held_over = true;
}

void stale_keys_note_unexpected_screen(StaleKeys *stale, Nanos now)
{
    stale->unexpected_screen_at = now;
}

bool stale_keys_take(StaleKeys *stale, const Event *event, Nanos now)
{
    int input = event_is_click(event) ? A_CLICK : event_pressed_key(event);
    if (!input)
        return false;
    Nanos gap = input == stale->last_input ? now - stale->last_at : NEVER;
    bool follows_quickly = gap > 0 && gap < SLOWEST_REPEAT;
    stale->is_repeating = event->key.stroke == STROKE_REPEAT ||
                          (follows_quickly && (stale->came_after_delay || stale->is_repeating));
    stale->came_after_delay = gap >= SHORTEST_DELAY && gap <= LONGEST_DELAY;
    stale->last_input = input;
    stale->last_at = now;

    if (stale->unexpected_screen_at &&
        (now < stale->unexpected_screen_at + REACTION_TIME || gap <= LONGEST_DELAY))
        return true;
    stale->unexpected_screen_at = 0;
    if (!stale->is_repeating)
        stale->is_held_over = false;
    return stale->is_held_over;
}
