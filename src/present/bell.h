/* Turns sound effects into rhythms for the one note that a terminal has. */
#ifndef PROSPECTOR_PRESENT_BELL_H
#define PROSPECTOR_PRESENT_BELL_H

#include "base/clock.h"
#include "games/sound.h"

/* Which effects ring the bell. */
typedef enum { SOUND_OFF, SOUND_EVENTS, SOUND_ALL } SoundLevel;

typedef struct {
    Effect effect;
    unsigned beats; /* those still to come, from the lowest bit */
    Nanos beat_at, quiet_until;
} Bell;

/* Call after each frame, with what it made heard. */
void bell_hear(Bell *bell, Sound sound, SoundLevel level, Nanos now);

/* When bell_rings should next be asked. */
Nanos bell_due(const Bell *bell);
bool bell_rings(Bell *bell, Nanos now);

#endif
