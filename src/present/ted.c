/* Emulates the TED chip's two voices, and downsamples them. */
#include "present/ted.h"

#include "base/numbers.h"

enum { COUNTS_A_SECOND = 221681, TOP_VALUE = 1023, NOISE_TAPS = 0xb2, LOUDEST = 8 };
enum { GAIN = 190, OFFSET_OVER = 256 /* in samples; this filters out what is under 30 Hz */ };

/* Advances a voice's counter, and returns whether its square wave changed level. */
static bool flips(Ted *ted, int voice, int value)
{
    if (++ted->counts[voice] < TOP_VALUE - value)
        return false;
    ted->counts[voice] = 0;
    ted->high[voice] = !ted->high[voice];
    return true;
}

/* Advances the chip by one count of its clock, and returns how many voices are on and high. */
static int count_once(Ted *ted)
{
    const TedRegisters *registers = &ted->registers;
    unsigned noise = (uint8_t)~ted->noise_inverted;
    flips(ted, 0, registers->first_value);
    if (flips(ted, 1, registers->second_value)) {
        noise = noise << 1 | (unsigned)count_bits(noise & NOISE_TAPS) % 2;
        ted->noise_inverted = (uint8_t)~noise;
    }
    bool second = registers->second == SECOND_NOISE
                      ? !(noise & 1)
                      : registers->second == SECOND_SQUARE && ted->high[1];
    return (registers->first_on && ted->high[0]) + second;
}

void ted_render(Ted *ted, int percent, int16_t samples[static SAMPLES_A_TICK])
{
    static const int levels[LOUDEST + 1] = {0, 6, 16, 26, 36, 46, 56, 66, 75};
    int level = GAIN * levels[clamp_int(ted->registers.volume, 0, LOUDEST)];
    for (int i = 0; i < SAMPLES_A_TICK; i++) {
        int counts = 0, highs = 0;
        for (ted->clock_owed += COUNTS_A_SECOND; ted->clock_owed >= SAMPLE_RATE; counts++) {
            ted->clock_owed -= SAMPLE_RATE;
            highs += count_once(ted);
        }
        int sample = level * highs / max_int(counts, 1) - ted->offset / OFFSET_OVER;
        ted->offset += sample;
        samples[i] = (int16_t)(sample * percent / 100);
    }
}
