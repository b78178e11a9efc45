/* Reads and draws a table of high scores. */
#include "ui/screens/menus/high_scores.h"

#include "ui/screens/records/score_table.h"
#include "ui/widgets/drawing.h"

ScoreTable high_scores_read(App *app, const Game *game, bool of_variant)
{
    ScoreTable table;
    Problem warning;
    score_table_init(&table, game, of_variant, "");
    const SessionHooks *hooks = &app->sessions.hooks;
    if (hooks->load_table)
        hooks->load_table(hooks->context, &table);
    else if (!score_table_load(app->sessions.store.scores.text, &table, &warning))
        app_warn(app, &warning);
    return table;
}

void high_scores_draw(const ScoreTable *table, const char *marked, Canvas *canvas, Rect area)
{
    int marked_rank = *marked ? score_table_rank_of_replay(table, marked) : -1;
    draw_line(canvas, area, STYLE_HEADING, "HIGH SCORES");
    if (table->count == 0)
        draw_wrapped(canvas, rows_after(area, 1), STYLE_TEXT, "There are none yet. Be the first!");
    for (int rank = 0; rank < table->count && rank + 1 < area.height; rank++) {
        bool is_marked = rank == marked_rank;
        draw_line(canvas, row_of(area, rank + 1),
                  (Style){is_marked ? INK_LIME : score_ink(table, rank), INK_BLACK},
                  phrase_of("%s%s", score_line(table, rank).text, is_marked ? "  new" : "").text);
    }
}
