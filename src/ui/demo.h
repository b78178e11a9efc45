/* A bot playing behind the title screen. It thinks a slice at a time, so no picture waits for it.
 */
#ifndef PROSPECTOR_UI_DEMO_H
#define PROSPECTOR_UI_DEMO_H

#include "replay/run.h"

typedef struct {
    Run run;
    View view;
} Demo;

void demo_start(Demo *demo, const Settings *settings);

/* Lets the bots think a little, and says whether they are ready for the next frame. */
bool demo_think(Demo *demo);

/* False if the bots are not ready, or the game is over. */
bool demo_step(Demo *demo);
void demo_draw(const Demo *demo, Canvas *canvas);
void demo_stop(Demo *demo);

#endif
