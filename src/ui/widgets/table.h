/* A high-score table on screen. */
#ifndef PROSPECTOR_UI_WIDGETS_TABLE_H
#define PROSPECTOR_UI_WIDGETS_TABLE_H

#include "store/scores.h"

enum { TABLE_WIDTH = 26, TABLE_NAME_COLUMN = 4 };

/* A row for each place. `marked` is a rank to pick out, or -1. */
void draw_table(Canvas *canvas, Rect area, const ScoreTable *table, int marked);

#endif
