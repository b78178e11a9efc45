/* Turns sound effects into rhythms for the one note that a terminal has. */
#ifndef PROSPECTOR_PRESENT_BELL_H
#define PROSPECTOR_PRESENT_BELL_H

#include "base/clock.h"
#include "games/sound.h"

/* Which effects ring the bell. */
typedef enum { SOUND_OFF, SOUND_EVENTS, SOUND_ALL } SoundLevel;

typedef struct {
    Effect effect;
    unsigned beats; /* a bit for each beat still to come, starting from the lowest */
    Nanos beat_at, quiet_until;
} Bell;

/* Call this after each frame, with the frame's sound. */
void bell_hear(Bell *bell, Sound sound, SoundLevel level, Nanos now);

/* Returns when bell_rings should next be called, or NEVER. */
Nanos bell_due(const Bell *bell);
/* Moves on a beat if one is due, and returns whether the bell should ring now. */
bool bell_rings(Bell *bell, Nanos now);

#endif
