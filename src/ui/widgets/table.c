/* The rows of a high-score table. */
#include "ui/widgets/table.h"

#include "ui/widgets/panel.h"

#include <inttypes.h>

void draw_table(Canvas *canvas, Rect area, const ScoreTable *table, int marked)
{
    static const Colour medals[HIGH_SCORES] = {INK_GOLD, INK_WHITE, INK_TAN, INK_SILVER, INK_STONE};
    int x = area.x + (area.width - TABLE_WIDTH) / 2;
    for (int rank = 0; rank < HIGH_SCORES; rank++) {
        const Score *score = &table->scores[rank];
        Style style = {rank == marked ? INK_LIME : medals[rank], INK_BLACK};
        if (rank < table->count)
            canvas_printf(canvas, x, area.y + rank, style, "%s%d  %-*s %8" PRIu64,
                          rank == marked ? "►" : " ", rank + 1,
                          utf8_padded(score->name, NAME_SIZE - 1), score->name, score->points);
        else
            canvas_printf(canvas, x, area.y + rank, STYLE_DIM, " %d  %-12s %8s", rank + 1, "......",
                          "-");
    }
}
