/* The high-score table on screen, and putting a name into it. */
#ifndef PROSPECTOR_UI_NAME_ENTRY_H
#define PROSPECTOR_UI_NAME_ENTRY_H

#include "ui/session.h"

enum { TABLE_WIDTH = 26 };

/* A row for each place. `marked` is a rank to pick out, or -1. */
void draw_table(Canvas *canvas, Rect area, const Table *table, int marked);

/* The score is in the table already, so leaving early loses only the name. */
void name_entry_run(App *app, Result *result);

#endif
