/* Shows a canvas's sprite layer by the kitty graphics protocol. Each sprite is sent once, enlarged,
 * and after that only its position is sent. Sprites are cut round any text that lies over them. */
#ifndef PROSPECTOR_PLATFORM_TERM_IMAGES_H
#define PROSPECTOR_PLATFORM_TERM_IMAGES_H

#include "gfx/sprite_layer.h"

/* The terminal answers this with OK if it has the protocol. */
#define ASK_GRAPHICS "\033_Gi=1,a=q,s=1,v=1,f=24;AAAA\033\\"
#define DELETE_IMAGES "\033_Ga=d,d=A,q=2\033\\"

/* Adds a long query that gets no reply, for timing the link before any picture is sent. */
void images_probe(Text *out);
/* Adds the commands that show this canvas's sprites, or that hide them if it has none. */
void images_update(const Canvas *canvas, Text *out);
/* Adds the commands that free all our images in the terminal. They are sent again when needed. */
void images_forget(Text *out);

#endif
