/* Tunneler's sound effects. */
#include "games/tunneler/draw/picture.h"

static void enemy_wrecked(TedRegisters *chip, int tick, Rng *rng)
{
    sound_noise(chip, 0x100 + rng_below(rng, 0x40), 0);
    sound_tone(chip, value_for_hertz(330 + 110 * (tick / 4)), 8 - tick / 4);
}

static void match_over(TedRegisters *chip, int tick, Rng *rng)
{
    (void)rng;
    static const int notes[] = {392, 392, 523, 659, 784};
    sound_tone(chip, value_for_hertz(notes[tick / 8]), 7 - tick % 8);
}

static void refuelled(TedRegisters *chip, int tick, Rng *rng)
{
    (void)rng;
    sound_tone(chip, value_for_hertz(tick < 5 ? 660 : 880), 5 - tick % 5);
}

static void hit(TedRegisters *chip, int tick, Rng *rng)
{
    sound_noise(chip, 0x3c0 - 0x40 * tick + rng_below(rng, 16), 8 - tick);
}

static void wrecked(TedRegisters *chip, int tick, Rng *rng)
{
    sound_noise(chip, 0x300 - 14 * tick + rng_below(rng, 32), 10 - tick / 5);
}

static void low_energy(TedRegisters *chip, int tick, Rng *rng)
{
    (void)rng;
    sound_tone(chip, value_for_hertz(tick % 40 < 4 ? 440 : 330), tick % 40 < 8 ? 3 : 0);
}

static void grind(TedRegisters *chip, int tick, Rng *rng)
{
    sound_noise(chip, rng_below(rng, 0x100), 1 + tick % 2);
}

const Tune tunneler_tunes[TUNES] = {
    [EFFECT_BONUS] = {"kill", 24, enemy_wrecked},
    [EFFECT_LEVEL_END] = {"match over", 40, match_over},
    [EFFECT_GOODIE] = {"refuelled", 10, refuelled},
    [EFFECT_EXPLOSION] = {"hit", 8, hit},
    [EFFECT_DEATH] = {"wrecked", 50, wrecked},
    [EFFECT_FUSE] = {"low energy", 6, low_energy},
    [EFFECT_DIG] = {"dig", 6, grind},
};
