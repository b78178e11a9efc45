/* Tells the editor what a mine can hold, and what an empty one looks like. */
#include "base/numbers.h"
#include "games/pete/pete.h"

static const Brush brushes[] = {
    {'#', "earth", '#', {INK_BROWN, INK_BLACK}, 1},
    {'.', "tunnel", ' ', {INK_WHITE, INK_BLACK}, 1},
    {'$', "goodie", '$', {INK_GOLD, INK_BLACK}, 1},
    {'%', "debris", '%', {INK_SILVER, INK_BLACK}, 1},
    {'F', "face", 'F', {INK_PINK, INK_BLACK}, 2},
};

static char blank(int column, int row)
{
    (void)row;
    return (char)(column < LEFT_COLUMN || column > RIGHT_COLUMN ? '='
                  : column == SHAFT                             ? '.'
                                                                : '#');
}

const EditorInfo pete_editor_info = {.rows = BOTTOM_ROW - SURFACE_ROWS + 1,
                                     .brushes = brushes,
                                     .brush_count = COUNT_OF(brushes),
                                     .blank = blank,
                                     .start_column = SHAFT + 1,
                                     .start_row = 5};
