/* The title screen, from which games are played until the player leaves. */
#ifndef PROSPECTOR_UI_TITLE_H
#define PROSPECTOR_UI_TITLE_H

#include "ui/session.h"

typedef struct {
    const Game *game;
    Table table;
    int marked; /* the rank just won, or -1 */
    int choice; /* which of the choices left and right change */
    bool can_resume;
    Text message; /* for the scroller */
    int scrolled;
} Title;

/* A line that the player can change: one of the game's settings or, for a match, who plays. */
enum { CHOICE_BOTS = MAX_SETTINGS, CHOICE_HUMANS, MAX_CHOICES };

/* Fills in indexes of settings or the values above, and returns how many. */
int title_choices(const Game *game, int choices[static MAX_CHOICES]);
void title_draw(App *app, const Title *title);

/* `last` may be NULL. */
void title_run(App *app, const Game *game, const Result *last);

/* Chooses a score of the game's main or today's table, and shows its replay. */
void title_watch_scores(App *app, const Game *game);

#endif
