/* What the title screen looks like. */
#ifndef PROSPECTOR_UI_SCREENS_TITLE_PICTURE_H
#define PROSPECTOR_UI_SCREENS_TITLE_PICTURE_H

#include "ui/app.h"

typedef struct {
    const Game *game;
    Keymap keymap; /* with the title's commands */
    ScoreTable table;
    int marked; /* the rank just won, or -1 */
    int choice; /* which of the choices left and right change */
    bool can_resume;
    bool is_new;  /* the player has passed no lesson and cleared nothing */
    Text message; /* for the scroller */
    int scrolled;
} Title;

void title_draw(App *app, const Title *title);

#endif
