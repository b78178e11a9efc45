/* The card that offers Watch, Race and Save as GIF for a stored replay. */
#ifndef PROSPECTOR_UI_SCREENS_RECORDS_REPLAY_CARD_H
#define PROSPECTOR_UI_SCREENS_RECORDS_REPLAY_CARD_H

#include "ui/app.h"

typedef struct {
    const char *title; /* up to 34 characters */
    const char *text;  /* says whose game it is, and how it went */
    const char *path;
    const Game *game; /* Race is offered only if it has stages; may be NULL */
    bool watch_only;  /* it may be neither raced nor taken over */

    /* Optional: the replay is that of a stage's best. Race then falls back on another try if the
     * replay is missing or damaged. The records must outlast the card. */
    const Records *records;
    const Best *best;
} ReplayCard;

/* The strings and the best are copied. */
void replay_card_open(App *app, ReplayCard card);

#endif
