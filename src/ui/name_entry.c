#include "ui/name_entry.h"

#include "base/numbers.h"
#include "ui/panel.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { LETTERS = 6, NAME_COLUMN = 4 };

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.!? ";

typedef struct {
    char *name;
    int at;
    bool typing; /* the last letter was typed, so a space is a space and not fire */
} Entry;

void draw_table(Canvas *canvas, Rect area, const Table *table, int marked)
{
    static const Colour medals[HIGH_SCORES] = {INK_GOLD, INK_WHITE, INK_TAN, INK_SILVER, INK_STONE};
    int x = area.x + (area.width - TABLE_WIDTH) / 2;
    for (int rank = 0; rank < HIGH_SCORES; rank++) {
        const Score *score = &table->scores[rank];
        Style style = {rank == marked ? INK_LIME : medals[rank], INK_BLACK};
        if (rank < table->count)
            canvas_printf(canvas, x, area.y + rank, style, "%s%d  %-12s %8" PRIu64,
                          rank == marked ? "►" : " ", rank + 1, score->name, score->points);
        else
            canvas_printf(canvas, x, area.y + rank, STYLE_DIM, " %d  %-12s %8s", rank + 1, "......",
                          "-");
    }
}

static void draw_entry(App *app, const Result *result, const Entry *entry)
{
    Canvas *canvas = app->canvas;
    canvas_clear(canvas);
    Rect inside = draw_panel(canvas, LEAST_WIDTH - 4, HIGH_SCORES + 7, "A HIGH SCORE!");
    Rect rows = {inside.x, inside.y + 3, inside.width, HIGH_SCORES};
    canvas_text_centred(canvas, inside, inside.y + 1, (Style){INK_WHITE, INK_BLACK},
                        "Enter your name");
    draw_table(canvas, rows, &result->table, result->rank);
    char shown = entry->at < LETTERS ? entry->name[entry->at] : ' ';
    canvas_put(canvas, rows.x + (rows.width - TABLE_WIDTH) / 2 + NAME_COLUMN + entry->at,
               rows.y + result->rank, shown == ' ' ? '_' : (uint8_t)shown, STYLE_CHOSEN);
    draw_keys_centred(canvas, inside, rows.y + HIGH_SCORES + 1,
                      "type it, or spell with [◄ ►] [space]");
    draw_keys_centred(canvas, inside, rows.y + HIGH_SCORES + 2, "[Enter] when done");
    app_show(app);
}

/* False when the name is done. */
static bool take_key(Entry *entry, int code)
{
    char *letter = &entry->name[entry->at];
    bool full = entry->at == LETTERS;
    int turn = (code == K_RIGHT || code == '6') - (code == K_LEFT || code == '4');
    if (code == K_ENTER || code == K_ESCAPE || (full && code == ' ')) {
        if (entry->at > 0 && !full)
            letter[entry->typing || *letter == '?' ? 0 : 1] = '\0';
        return false;
    }
    if (code == K_BACKSPACE && entry->at > 0) {
        entry->name[--entry->at] = '?';
    } else if (!full && turn) {
        int count = (int)strlen(alphabet);
        *letter = alphabet[wrap_int((int)(strchr(alphabet, *letter) - alphabet) + turn, count)];
        entry->typing = false;
    } else if (!full && code == ' ' && !entry->typing) {
        return ++entry->at < LETTERS;
    } else if (!full && code < K_BACKSPACE && strchr(alphabet, toupper(code))) {
        *letter = (char)toupper(code);
        entry->at++;
        entry->typing = true;
    }
    return true;
}

void name_entry_run(App *app, Result *result)
{
    Score *score = &result->table.scores[result->rank];
    Entry entry = {.name = score->name};
    copy_string(score->name, sizeof score->name, "??????");
    for (bool more = true; more && !app->quitting;) {
        draw_entry(app, result, &entry);
        int code = pressed(app_wait(app, NEVER, -1));
        more = !code || take_key(&entry, code);
    }
    Table stored = result->table;
    Problem warning;
    if (!table_rename(app->scores.text, &stored, score, &warning) && !app->warned_of_disk)
        app_warn(app, &warning);
}
