/* The card that follows a stage, a game, a race or a match. It lies beside the player's figure, and
 * ignores keys that were meant for play. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_END_CARD_H
#define PROSPECTOR_UI_SCREENS_PLAY_END_CARD_H

#include "ui/app.h"
#include "ui/widgets/card.h"

typedef struct {
    /* Sets the title, which must outlast the call, and adds the text. It runs for each picture. */
    void (*describe)(Screen *owner, Card *card);
    /* Adds the rows. Their handlers are given the card, whose `below` is the owner. */
    void (*fill)(Screen *owner, List *list);
    /* These are for Esc, R and W, and are given the card too. The last two are optional. */
    void (*go_back)(Screen *card, int id);
    void (*retry)(Screen *card, int id);
    void (*watch)(Screen *card, int id);
    bool is_expected; /* the player asked for it, so it takes keys at once */
} EndCard;

/* The owner must be on top. Returns the card, which stays until screen_close is called on it. */
Screen *end_card_open(Screen *owner, EndCard contents);

/* Hides any cards, and so shows the game's last picture whole, until the player goes on. */
void final_picture_open(App *app);
/* The handler for a row that does that. */
void choose_final_picture(Screen *card, int id);

#endif
