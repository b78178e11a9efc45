/* Makes samples from the two voices of the TED, the Commodore Plus/4's sound chip. Its constants
 * follow the plus4emu emulator. It uses only integers, so every machine gives the same samples. */
#ifndef PROSPECTOR_PRESENT_TED_H
#define PROSPECTOR_PRESENT_TED_H

#include "games/tune.h"

enum { SAMPLE_RATE = 44100, SAMPLES_A_TICK = SAMPLE_RATE / 50 };

/* A zeroed Ted is silent. */
typedef struct {
    TedRegisters registers;
    int counts[2];
    bool high[2];
    uint8_t noise_inverted;
    int clock_owed; /* the fraction of a count that is carried over to the next sample */
    int32_t offset; /* the running mean, which is subtracted from the samples */
} Ted;

/* Writes one tick's samples. `percent` is the volume. */
void ted_render(Ted *ted, int percent, int16_t samples[static SAMPLES_A_TICK]);

#endif
