/* What screens can do to the sound. */
#ifndef PROSPECTOR_UI_SOUND_H
#define PROSPECTOR_UI_SOUND_H

#include "ui/screen.h"

/* Stops the effect that is playing. */
void sound_stop(const App *app);
/* Mutes the sound, or turns it on. It takes a screen so that it can stand in a table of commands.
 */
void sound_toggle(Screen *screen);

#endif
