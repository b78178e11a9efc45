/* Shows a canvas's sprite layer by the kitty graphics protocol. Each sprite is sent once, enlarged,
 * and after that only its position is sent. Sprites are cut round any text that lies over them. */
#ifndef PROSPECTOR_PLATFORM_TERM_KITTY_OUTPUT_H
#define PROSPECTOR_PLATFORM_TERM_KITTY_OUTPUT_H

#include "gfx/sprite_layer.h"

#define DELETE_IMAGES "\033_Ga=d,d=A,q=2\033\\"

/* Adds the commands that show this canvas's sprites, or that hide them if it has none. */
void kitty_update(const Canvas *canvas, Text *out);
/* Adds the commands that free all our images in the terminal. They are sent again when needed. */
void kitty_forget(Text *out);

#endif
