/* Keeps a key that was meant for one screen from acting on the next. */
#ifndef PROSPECTOR_UI_STALE_KEYS_H
#define PROSPECTOR_UI_STALE_KEYS_H

#include "play/key_repeat.h"
#include "ui/event.h"

typedef struct {
    RepeatDetector last_input; /* of a key's code, or of a value of its own for a click */
    bool is_held_over;         /* the last key was pressed on an earlier screen */
    /* When a screen came up unasked, or 0 once the player has noticed it. */
    Nanos unexpected_screen_at;
} StaleKeys;

/* Call when another screen comes to the top. A key that is still held then does nothing on it. */
void stale_keys_note_new_screen(StaleKeys *stale);

/* Call when a screen comes up that the player did not ask for, such as the card after a death.
 * Every key is then ignored for a moment, and the last one for as long as it is still being tapped.
 */
void stale_keys_note_unexpected_screen(StaleKeys *stale, Nanos now);

/* Takes note of an event, and says whether it should be ignored. */
bool stale_keys_take(StaleKeys *stale, const Event *event, Nanos now);

#endif
