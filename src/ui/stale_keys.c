/* Tells keys that are held or tapped through a change of screen from keys that are meant. */
#include "ui/stale_keys.h"

#define REACTION_TIME (300 * MILLISECOND)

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
    Nanos gap = detect_repeat(&stale->last_input, input, now);
    /* Keys that were typed ahead arrive with no gap at all. */
    bool is_repeat = event->key.stroke == STROKE_REPEAT || (gap > 0 && stale->last_input.repeating);

    if (stale->unexpected_screen_at &&
        (now < stale->unexpected_screen_at + REACTION_TIME || gap <= LONGEST_REPEAT_DELAY))
        return true;
    stale->unexpected_screen_at = 0;
    if (!is_repeat)
        stale->is_held_over = false;
    return stale->is_held_over;
}
