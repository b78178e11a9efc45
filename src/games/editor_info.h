/* What an editor needs to know of a game's drawings. */
#ifndef PROSPECTOR_GAMES_EDITOR_INFO_H
#define PROSPECTOR_GAMES_EDITOR_INFO_H

#include "gfx/canvas.h"

typedef struct {
    char symbol; /* in the file */
    const char *name;
    uint32_t glyph;
    Style style;
    int side; /* it paints a square of so many cells */
} Brush;

typedef struct {
    int rows;
    const Brush *brushes; /* the first is what an untouched cell holds */
    int brush_count;
    char (*blank)(int column, int row);
    int start_column, start_row;
} EditorInfo;

#endif
