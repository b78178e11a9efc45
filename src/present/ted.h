/* The two voices of the TED chip, as samples. Its figures follow the plus4emu emulator. Whole
 * numbers only, so every machine gives the same samples. */
#ifndef PROSPECTOR_PRESENT_TED_H
#define PROSPECTOR_PRESENT_TED_H

#include "games/tune.h"

enum { SAMPLE_RATE = 44100, SAMPLES_A_TICK = SAMPLE_RATE / 50 };

/* A zeroed one is silent. */
typedef struct {
    TedRegisters registers;
    int counts[2];
    bool high[2];
    uint8_t noise_inverted;
    int clock_owed;
    int32_t offset; /* the running mean, which is taken out */
} Ted;

/* `percent` is the listener's volume. */
void ted_render(Ted *ted, int percent, int16_t samples[static SAMPLES_A_TICK]);

#endif
