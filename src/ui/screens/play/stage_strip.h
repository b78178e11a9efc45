/* Introduces a stage that has words of its own, such as a lesson. They stand in a strip under the
 * picture, which is drawn lower to make room, so that they never cover the stage. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_STAGE_STRIP_H
#define PROSPECTOR_UI_SCREENS_PLAY_STAGE_STRIP_H

#include "ui/screens/play/play_state.h"

/* Draws the stage at its start, and the strip with its title, aim or hint, medal times and keys. */
void stage_strip_draw(Play *play, const char *title, Canvas *canvas);

#endif
