/* Bots playing behind the title screen. They think a slice at a time, so no picture waits. */
#ifndef PROSPECTOR_PRESENT_DEMO_H
#define PROSPECTOR_PRESENT_DEMO_H

#include "present/presenter.h"
#include "replay/run.h"

typedef struct {
    Run run;
    Presenter presenter;
} Demo;

void demo_start(Demo *demo, const Settings *settings);

/* A game in which nothing has been pressed for so many frames, to show how it looks. */
void demo_start_still(Demo *demo, const Game *game, int frames);
/* Lets the bots think a little, and says whether they are ready for the next frame. */
bool demo_think(Demo *demo);

/* False if the bots are not ready, or the game is over. */
bool demo_step(Demo *demo);
void demo_draw(Demo *demo, Canvas *canvas);
void demo_stop(Demo *demo);

#endif
