/* Reads and draws a table of high scores. */
#include "ui/screens/menus/high_scores.h"

#include "ui/widgets/drawing.h"

#include <inttypes.h>

ScoreTable high_scores_read(App *app, const Game *game, bool of_variant)
{
    ScoreTable table;
    Problem warning;
    score_table_init(&table, game, of_variant, "");
    if (!score_table_load(app->sessions.store.scores.text, &table, &warning))
        app_warn(app, &warning);
    if (app->arcade)
        score_table_hide_repeats(&table);
    return table;
}

static void draw_score(const Score *score, int rank, bool is_marked, Canvas *canvas, Rect row)
{
    static const Colour inks[HIGH_SCORES] = {INK_GOLD, INK_WHITE, INK_TAN, INK_SILVER, INK_SILVER};
    Style style = {is_marked ? INK_LIME : inks[rank], INK_BLACK};
    int end = canvas_printf(canvas, row.x, row.y, style, "%d  %-*s %7" PRIu64, rank + 1,
                            utf8_padded(score->name, NAME_SIZE - 1), score->name, score->points);
    if (is_marked)
        canvas_text(canvas, end + 2, row.y, style, "new");
    else if (!*score->replay)
        canvas_text(canvas, end + 2, row.y, STYLE_DIM, "original");
}

void high_scores_draw(const ScoreTable *table, const char *marked, Canvas *canvas, Rect area)
{
    int marked_rank = *marked ? score_table_rank_of_replay(table, marked) : -1;
    draw_line(canvas, area, STYLE_HEADING, "HIGH SCORES");
    if (table->count == 0)
        draw_wrapped(canvas, rows_after(area, 1), STYLE_TEXT, "There are none yet. Be the first!");
    for (int rank = 0; rank < table->count && rank + 1 < area.height; rank++)
        draw_score(&table->scores[rank], rank, rank == marked_rank, canvas, row_of(area, rank + 1));
}
