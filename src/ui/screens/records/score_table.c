/* Lays out the lines of a high-score table. */
#include "ui/screens/records/score_table.h"

#include <inttypes.h>

bool score_is_original(const Score *score)
{
    return !*score->replay;
}

Phrase score_line(const ScoreTable *table, int rank)
{
    const Score *score = &table->scores[rank];
    return phrase_of("%d  %-*s %7" PRIu64 "%s", rank + 1, utf8_padded(score->name, NAME_SIZE - 1),
                     score->name, score->points, score_is_original(score) ? "  original" : "");
}

Colour score_ink(const ScoreTable *table, int rank)
{
    static const Colour inks[HIGH_SCORES] = {INK_GOLD, INK_WHITE, INK_TAN, INK_SILVER, INK_SILVER};
    return score_is_original(&table->scores[rank]) ? INK_STONE : inks[rank];
}
