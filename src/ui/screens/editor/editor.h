/* The screen on which a mine is drawn. It saves each change within a moment. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_EDITOR_H
#define PROSPECTOR_UI_SCREENS_EDITOR_EDITOR_H

#include "store/maps/map_file.h"
#include "ui/app.h"

/* Opens the file, or says why it cannot. */
void editor_open_path(App *app, const char *path);
/* The file stays the caller's, who must save it once more after the editor has closed. */
void editor_open_file(App *app, MapFile *file);

#endif
