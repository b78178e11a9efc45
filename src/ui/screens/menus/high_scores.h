/* A game's high scores, as the menus show them. */
#ifndef PROSPECTOR_UI_SCREENS_MENUS_HIGH_SCORES_H
#define PROSPECTOR_UI_SCREENS_MENUS_HIGH_SCORES_H

#include "ui/app.h"

enum { HIGH_SCORES_ROWS = HIGH_SCORES + 1 };

/* Warns the player if the table cannot be read. */
ScoreTable high_scores_read(App *app, const Game *game, bool of_variant);
/* Draws a heading and the table. The score whose replay has the id `marked` stands out. */
void high_scores_draw(const ScoreTable *table, const char *marked, Canvas *canvas, Rect area);

#endif
