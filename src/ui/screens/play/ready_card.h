/* The card that is drawn over a game before it starts: the aim, any danger, and the keys. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_READY_CARD_H
#define PROSPECTOR_UI_SCREENS_PLAY_READY_CARD_H

#include "ui/screens/play/game_screen.h"

typedef struct {
    const char *note;   /* optional: what is being played, such as "A race of 4" */
    const char *prompt; /* how the game starts, such as "Starting in 3 s" */
    bool is_brief;      /* the aim and the keys are left out */
} ReadyCard;

/* Call this after the game has been drawn. */
void ready_card_draw(GameScreen *screen, const void *state, ReadyCard ready, Canvas *canvas);

#endif
