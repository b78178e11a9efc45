/* Draws the editor: a title, the toolbar, as much of the map as fits, and a message. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_EDITOR_PICTURE_H
#define PROSPECTOR_UI_SCREENS_EDITOR_EDITOR_PICTURE_H

#include "ui/screens/editor/editor_state.h"

/* It scrolls to the cursor, and notes in the editor's layout where things are. */
void editor_draw(Screen *screen, Canvas *canvas);

#endif
