/* Chooses the words for each way of dying. */
#include "games/pete/draw/deaths.h"

#include "games/pete/draw/forecast.h"

static DeathWords words_for_blast(const Pete *game)
{
    if (big_charge(&game->mine) && same_place(game->mine.pete.cell, BIG_CHARGE_PLACE))
        return (DeathWords){"Blown up by the charge",
                            "The charge at the bottom of the shaft blew up. Dig sideways before "
                            "it does."};
    return (DeathWords){"Blown up by your own dynamite",
                        "Walk away from a lit stick, and keep away until its blast is over."};
}

static DeathWords words_for_creature(const Pete *game)
{
    return (DeathWords){"Caught by a creature",
                        game->mine.sticks_held > 0
                            ? "Lay dynamite behind you, so that it walks into the blast."
                            : "Creatures cannot dig. Keep moving, and dig away from them."};
}

DeathWords death_words(const Pete *game)
{
    if (game->death == DEATH_NONE)
        return (DeathWords){0};
    if (game->death == DEATH_FACE)
        return (DeathWords){"Bitten by the face",
                            "Wait for the face to hop to another goodie, then dig this one out."};
    if (game->death == DEATH_CREATURE)
        return words_for_creature(game);
    /* A player who is cut off lays a stick or waits for the water on purpose. */
    if (was_cut_off(game))
        return (DeathWords){"Cut off by the flood",
                            "Water blocked the way. Dig the deepest goodies first, and leave "
                            "before the exit floods."};
    if (game->death == DEATH_EXPLOSION)
        return words_for_blast(game);
    return (DeathWords){"Drowned by the flood",
                        "Water fills the lowest tunnels first. Keep above it, and never walk "
                        "into it."};
}
