/* Pete's seven sound effects. The numbers are those that the Games Explained project documents. */
#include "games/pete/draw/picture.h"

enum { LOW_BYTE = 0xff, WARBLE_LOW = 0x33c, WARBLE_HIGH = 0x33f };

static int with_jitter(int value, Rng *rng)
{
    return value | rng_below(rng, 8);
}

/* Returns the volume of a series of fades. Each falls by one a tick to 0, and starts one lower than
 * the last. */
static int ever_lower_fades(int peak, int tick)
{
    while (peak > 1 && tick >= peak)
        tick -= peak--;
    return peak - 1 - tick;
}

static void bonus(TedRegisters *chip, int tick, Rng *rng)
{
    (void)rng;
    sound_noise(chip, 0x3e5, ever_lower_fades(8, tick));
}

/* This keeps a bug of the original, which never sets the top two bits of the second voice's
 * value. */
static void level_end(TedRegisters *chip, int tick, Rng *rng)
{
    (void)rng;
    bool high = tick / 2 % 2;
    sound_tone(chip, high ? WARBLE_HIGH : WARBLE_LOW, 12 - (tick + 1) / 2);
    chip->second = SECOND_SQUARE;
    chip->second_value =
        (chip->second_value & ~LOW_BYTE) | ((high ? WARBLE_LOW : WARBLE_HIGH) & LOW_BYTE);
}

static void level_end_corrected(TedRegisters *chip, int tick, Rng *rng)
{
    chip->second_value = WARBLE_LOW;
    level_end(chip, tick, rng);
}

static void goodie(TedRegisters *chip, int tick, Rng *rng)
{
    enum { PEAK = 4 };
    if (tick < PEAK)
        sound_tone(chip, with_jitter(0x138, rng), tick + 1);
    else
        sound_tone(chip, with_jitter(0x238, rng), ever_lower_fades(PEAK, tick - PEAK));
}

static void explosion(TedRegisters *chip, int tick, Rng *rng)
{
    enum { FIRST_PEAK = 5, SECOND_PEAK = 12 };
    int later_ticks = tick - FIRST_PEAK + 1;
    if (tick < FIRST_PEAK)
        sound_noise(chip, with_jitter(0x220, rng), FIRST_PEAK - 1 - tick);
    else
        sound_noise(chip, with_jitter(0, rng), SECOND_PEAK - later_ticks + later_ticks / 4);
}

static void death(TedRegisters *chip, int tick, Rng *rng)
{
    int peak = 7;
    while (peak > 1 && tick >= 4 * peak)
        tick -= 4 * peak--;
    tick %= 2 * peak;
    sound_noise(chip, with_jitter(tick < peak ? 0x3e0 : 0x3f0, rng),
                tick < peak ? tick + 1 : 2 * peak - 1 - tick);
}

static void fuse(TedRegisters *chip, int tick, Rng *rng)
{
    enum { ODD_BITS = 0xaa, EVEN_BITS = 0x55 };
    sound_noise(chip,
                0x300 | (tick % 2 ? ODD_BITS : 0) | (rng_below(rng, LOW_BYTE + 1) & EVEN_BITS), 1);
}

static void dig(TedRegisters *chip, int tick, Rng *rng)
{
    sound_noise(chip, 0x100 | rng_below(rng, LOW_BYTE + 1), tick % 4);
}

const Tune pete_tunes[TUNES] = {
    [EFFECT_BONUS] = {"bonus", 36, bonus},    [EFFECT_LEVEL_END] = {"level-end", 24, level_end},
    [EFFECT_GOODIE] = {"goodie", 14, goodie}, [EFFECT_EXPLOSION] = {"explosion", 20, explosion},
    [EFFECT_DEATH] = {"death", 112, death},   [EFFECT_FUSE] = {"fuse", 4, fuse},
    [EFFECT_DIG] = {"dig", 4, dig},           [EXTRA_TUNE] = {"level-end", 24, level_end_corrected},
};

bool pete_uses_extra_tune(const void *state, Effect effect)
{
    return effect == EFFECT_LEVEL_END && ((const Pete *)state)->rules == RULES_FIXED;
}
