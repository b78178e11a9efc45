/* Draws a map's cells as the editor shows them: one by one, or all together in small. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_MAP_CELLS_H
#define PROSPECTOR_UI_SCREENS_EDITOR_MAP_CELLS_H

#include "games/editor_info.h"

enum { OVERVIEW_WIDTH = TEXT_MAP_COLUMNS / 2 };

/* A symbol that no brush paints gets a look that marks it as a mistake. */
Brush brush_for(const EditorInfo *info, char symbol);

/* Whether the brush paints only a colour, as for earth and tunnels, and not a thing. */
bool brush_is_plain(const Brush *brush);

/* Draws one cell, which is one character wide or two. */
void draw_map_cell(Canvas *canvas, Rect place, const Brush *brush);

int overview_height(const EditorInfo *info);
/* Draws the whole map, OVERVIEW_WIDTH wide, with four cells to a character. */
void draw_map_overview(Canvas *canvas, int x, int y, const EditorInfo *info,
                       const char cells[][TEXT_MAP_COLUMNS]);

#endif
