/* Sound effects, written as functions that set the Commodore 16's TED sound chip once a tick. */
#ifndef PROSPECTOR_GAMES_TUNE_H
#define PROSPECTOR_GAMES_TUNE_H

#include "base/clock.h"
#include "base/rng.h"

#define TICK (SECOND / 50)

typedef enum { SECOND_OFF, SECOND_SQUARE, SECOND_NOISE } SecondVoice;

/* A voice with the 10-bit value N sounds at 110,840 / (1023 - N) Hz. The values stay as the last
 * effect left them, and the voices are off unless a tick turns them on. */
typedef struct {
    int first_value, second_value;
    bool first_on;
    SecondVoice second;
    int volume; /* from 0 to 8; anything higher sounds like 8 */
} TedRegisters;

typedef struct {
    const char *caption;
    /* The length of the tune. For an effect that lasts as long as its cause, this is how long it
     * goes on afterwards. */
    int ticks;
    /* Sets the chip for one tick. `rng` belongs to the sound player, so sound never changes a
     * game. */
    void (*play)(TedRegisters *chip, int tick, Rng *rng);
} Tune;

static inline int value_for_hertz(int hertz)
{
    return 1023 - (110840 + hertz / 2) / hertz;
}

static inline void sound_tone(TedRegisters *chip, int value, int volume)
{
    chip->first_on = true;
    chip->first_value = value;
    chip->volume = volume;
}

static inline void sound_noise(TedRegisters *chip, int value, int volume)
{
    chip->second = SECOND_NOISE;
    chip->second_value = value;
    chip->volume = volume;
}

#endif
