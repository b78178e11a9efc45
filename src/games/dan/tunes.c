/* Dan's sound effects: a scrape, a chime and two fanfares. */
#include "games/dan/dan.h"

static void arpeggio(TedRegisters *chip, const int *hertz, int ticks_a_note, int tick)
{
    sound_tone(chip, value_for_hertz(hertz[tick / ticks_a_note]),
               6 - 4 * (tick % ticks_a_note) / ticks_a_note);
}

static void all_uncovered(TedRegisters *chip, int tick, Rng *rng)
{
    (void)rng;
    static const int notes[] = {523, 659, 784, 1047, 784, 1047, 1319, 1568};
    arpeggio(chip, notes, 5, tick);
    chip->second = SECOND_SQUARE;
    chip->second_value = value_for_hertz(notes[tick / 5] / 2);
}

static void way_out(TedRegisters *chip, int tick, Rng *rng)
{
    (void)rng;
    arpeggio(chip, (const int[]){392, 523, 659, 784}, 6, tick);
}

static void diamond(TedRegisters *chip, int tick, Rng *rng)
{
    (void)rng;
    sound_tone(chip, value_for_hertz(tick < 3 ? 1319 : 1976), 6 - tick / 2);
}

static void scrape(TedRegisters *chip, int tick, Rng *rng)
{
    sound_noise(chip, 0x280 + rng_below(rng, 0x80), 4 - tick % 4);
}

const Tune dan_tunes[TUNES] = {
    [EFFECT_BONUS] = {"all uncovered", 40, all_uncovered},
    [EFFECT_LEVEL_END] = {"exit", 24, way_out},
    [EFFECT_GOODIE] = {"diamond", 12, diamond},
    [EFFECT_DIG] = {"dig", 4, scrape},
};
