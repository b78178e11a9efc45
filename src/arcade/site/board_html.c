/* Writes boards as tables. The end tags of cells and rows are left out, as HTML allows, because a
 * year of a large club's days has nearly a million rows. */
#include "arcade/site/board_html.h"

#include "arcade/site/site_replays.h"
#include "base/wording.h"
#include "games/game_info.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_LEADERS_NAMED = 3 };

Phrase score_explained(const Game *game)
{
    const GameInfo *info = game->info;
    if (game->ranking != RANKED_BY_WINNER)
        return (Phrase){0};
    return phrase_of("A score is the number of %s in one match against the normal bot.",
                     info->score_name);
}

Phrase board_value_in_words(const Board *board, const BoardRow *row)
{
    int64_t value = row->values[0];
    if (board->kind == BOARD_RATINGS)
        return phrase_of("%" PRId64, value);
    if (board->game)
        return counted((uint64_t)value, board->game->info->score_unit);
    return counted((uint64_t)value, "point");
}

bool board_has_players(const Board *board)
{
    for (size_t i = 0; i < board->count; i++)
        if (!board->rows[i].is_starting_score)
            return true;
    return false;
}

int board_add_leaders(Text *out, const Site *site, const char *root, const Board *board)
{
    int count = 0;
    for (size_t i = 0; i < board->count && board->rows[i].rank == 1; i++) {
        const BoardRow *row = &board->rows[i];
        if (++count > MOST_LEADERS_NAMED)
            continue;
        text_add_string(out, count > 1 ? ", " : "");
        html_player(out, site, root, row->account, row->name);
    }
    if (count > MOST_LEADERS_NAMED)
        text_printf(out, " and %d more", count - MOST_LEADERS_NAMED);
    text_add_string(out, count == 0 ? "nobody" : "");
    return count;
}

/* What a table shows. The top of a day's table has only what decides the places. */
typedef struct {
    size_t rows;
    int values;
    bool has_tie_breaks, has_replays;
} Layout;

static Layout lay_out(const Site *site, const Board *board, size_t most_rows)
{
    Layout layout = {.rows = board->count < most_rows ? board->count : most_rows};
    while (board_columns(board)[layout.values])
        layout.values++;
    layout.has_tie_breaks = board_breaks_ties(board);
    if (layout.has_tie_breaks || (most_rows != ALL_ROWS && board->kind == BOARD_DAY))
        layout.values = 1;
    for (size_t i = 0; i < layout.rows && !layout.has_replays; i++)
        layout.has_replays = site_has_replay(site, board->rows[i].game_id);
    return layout;
}

static bool is_a_time(const char *column)
{
    return strcmp(column, "seconds") == 0;
}

static Phrase column_heading(const Board *board, const char *column)
{
    if (board->game && strcmp(column, "score") == 0)
        return capitalised(phrase_of("%ss", board->game->info->score_unit).text);
    return capitalised(is_a_time(column) ? "time" : column);
}

static void begin_table(Text *out, const Board *board, Layout layout)
{
    Phrase headings[BOARD_COLUMNS];
    const char *columns[BOARD_COLUMNS + 4] = {"Place", "<Player"};
    int count = 2;
    for (int i = 0; i < layout.values; i++) {
        headings[i] = column_heading(board, board_columns(board)[i]);
        columns[count++] = headings[i].text;
    }
    if (layout.has_tie_breaks) {
        columns[count++] = "Lives";
        columns[count++] = "Time";
    }
    columns[count] = layout.has_replays ? "Replay" : NULL;
    html_begin_table(out, columns);
}

static void add_tie_break(Text *out, TieBreak tie_break)
{
    if (tie_break.is_known)
        text_printf(out, "<td>%d<td>%s", tie_break.lives_left,
                    duration_of(tie_break.time, true).text);
    else
        text_add_string(out, "<td>-<td>-");
}

static void add_row(HtmlPage *page, const Board *board, const BoardRow *row, Layout layout)
{
    Text *out = &page->text;
    if (row->is_starting_score) {
        text_printf(out, "<tr class=\"quiet\"><td>%d", row->rank);
    } else {
        text_add_string(out, "<tr>");
        html_place_cell(out, row->rank);
    }
    text_add_string(out, "<td class=\"words\">");
    html_player(out, page->site, page->root, row->account, row->name);
    text_add_string(out, row->is_starting_score ? " <small>(starting score)</small>" : "");
    const char *const *columns = board_columns(board);
    for (int i = 0; i < layout.values; i++) {
        text_add_string(out, "<td>");
        if (is_a_time(columns[i]))
            text_add_string(out, duration_of(row->values[i] * SECOND, false).text);
        else
            text_add_number(out, row->values[i]);
    }
    if (layout.has_tie_breaks)
        add_tie_break(out, tie_break_unpack(board->game, row->tie_break));
    if (layout.has_replays) {
        text_add_string(out, "<td>");
        html_replay(out, page->site, page->root, row->game_id, row->name);
    }
    text_add_string(out, "\n");
}

static void add_table(HtmlPage *page, const Board *board, const BoardCard *card)
{
    Layout layout = lay_out(page->site, board, card->most_rows);
    begin_table(&page->text, board, layout);
    for (size_t i = 0; i < layout.rows; i++)
        add_row(page, board, &board->rows[i], layout);
    html_end_table(&page->text);
    if (card->whole_board)
        text_printf(&page->text,
                    "<p class=\"more\"><a href=\"%s%s\" aria-label=\"Whole table: %s\">"
                    "Whole table</a></p>\n",
                    page->root, card->whole_board, board_title(board).text);
}

void board_add_card(HtmlPage *page, const Board *board, BoardCard card)
{
    Text *out = &page->text;
    text_add_string(out, "<section class=\"card\"");
    if (card.id)
        text_printf(out, " id=\"%s\"", card.id);
    text_printf(out, ">\n<h%d>%s</h%d>\n", card.level, card.heading, card.level);
    if (!board->game)
        text_printf(out, "<p class=\"quiet\">%s</p>\n", period_in_words(&board->period).text);
    else if (card.most_rows == ALL_ROWS && board->kind == BOARD_DAY &&
             *score_explained(board->game).text)
        text_printf(out, "<p class=\"quiet\">%s %s</p>\n", score_explained(board->game).text,
                    board_breaks_ties(board) ? TIE_BREAK_RULE : "");
    if (board_has_players(board))
        add_table(page, board, &card);
    else
        text_printf(out, "<p class=\"empty\">%s</p>\n",
                    board->is_final ? "Nobody scored." : "Nobody has scored yet.");
    text_add_string(out, "</section>\n");
}
