/* A game that bots play behind the main menu. The bots think for a few milliseconds at a time,
 * so that they never hold up the picture. */
#ifndef PROSPECTOR_PRESENT_DEMO_H
#define PROSPECTOR_PRESENT_DEMO_H

#include "present/presenter.h"
#include "replay/run.h"

typedef struct {
    Run run;
    Presenter presenter;
} Demo;

void demo_start(Demo *demo, const Settings *settings);

/* Starts a game with no bots and runs `frames` frames with no key held, for use as a picture. */
void demo_start_still(Demo *demo, const Game *game, int frames);

/* Runs one frame. Returns false if the bots are not ready, or the game is over. */
bool demo_step(Demo *demo);
void demo_draw(Demo *demo, Canvas *canvas);
void demo_stop(Demo *demo);

#endif
