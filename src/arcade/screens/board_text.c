/* Lays out the lines of a board. */
#include "arcade/screens/board_text.h"

#include "base/wording.h"

#include <inttypes.h>
#include <string.h>

/* A line is a place, a name and three columns, and fills a row of a list at 40 columns. */
static Phrase line_of(const char *place, const char *name, const Phrase cells[BOARD_COLUMNS])
{
    Phrase player = phrase_of("%2s %s", place, name);
    return phrase_of("%-*s%6s %7s %6s", utf8_padded(player.text, 16), player.text, cells[0].text,
                     cells[1].text, cells[2].text);
}

Phrase board_heading_line(const Board *board)
{
    if (board_breaks_ties(board))
        return line_of("", "Player", (Phrase[]){{"Score"}, {"Lives"}, {"Time"}});
    const char *const *columns = board_columns(board);
    Phrase cells[BOARD_COLUMNS] = {0};
    for (int i = 0; columns[i]; i++)
        cells[i] = capitalised(board->kind == BOARD_DAY && i == 1 ? "time" : columns[i]);
    return line_of("", "Player", cells);
}

Phrase board_row_line(const Board *board, const BoardRow *row)
{
    Phrase cells[BOARD_COLUMNS] = {0};
    for (int i = 0; board_columns(board)[i]; i++)
        cells[i] = phrase_of("%" PRId64, row->values[i]);
    if (board->kind == BOARD_DAY)
        cells[1] = phrase_of("%s", duration_of(row->values[1] * SECOND, false).text);
    if (board_breaks_ties(board)) {
        TieBreak tie_break = tie_break_unpack(board->game, row->tie_break);
        cells[1] = cells[2] = phrase_of("-");
        if (tie_break.is_known) {
            cells[1] = phrase_of("%d", tie_break.lives_left);
            cells[2] = phrase_of("%s", duration_of(tie_break.time, false).text);
        }
    }
    Phrase line = line_of(phrase_of("%d", row->rank).text, row->name, cells);
    size_t length = strlen(line.text);
    while (line.text[length - 1] == ' ')
        length--;
    return phrase_of("%.*s%s", (int)length, line.text, row->is_starting_score ? "  original" : "");
}

Phrase board_leader_line(const Board *board)
{
    const BoardRow *first = board->rows, *end = board->rows + board->count;
    while (first < end && first->is_starting_score)
        first++;
    if (first == end)
        return phrase_of(board->is_final ? "Nobody took part." : "Nobody has scored yet.");
    int level = 0;
    while (first + level < end && first[level].rank == first->rank)
        level++;
    const char *title = "Leader";
    if (board->is_final)
        title = board->game ? "Winner" : "Champion";
    if (level == 1)
        return phrase_of("%s: %s", title, first->name);
    if (level == 2)
        return phrase_of("%ss: %s, %s", title, first->name, first[1].name);
    return phrase_of("%ss: %s and %d more", title, first->name, level - 1);
}

Phrase period_name(const Arcade *arcade, PeriodKind kind, const Period *period)
{
    char today[DATE_SIZE];
    arcade_today(arcade, today);
    int days_ago = days_between(period->first, today);
    if (kind == PERIOD_DAY && days_ago <= 1)
        return phrase_of(days_ago == 0 ? "Today" : "Yesterday");
    if (kind == PERIOD_DAY)
        return phrase_of("%s", period->first);
    if (kind == PERIOD_WEEK && strcmp(period->last, today) >= 0)
        return phrase_of("This week");
    if (kind == PERIOD_WEEK)
        return phrase_of("Week of %s", period->first);
    return *period->last ? phrase_of("%s to %s", period->first, period->last)
                         : phrase_of("From %s", period->first);
}
