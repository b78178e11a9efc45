/* Drawing a stage with the keyboard, and trying it. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_H
#define PROSPECTOR_UI_SCREENS_EDITOR_H

#include "store/map_file.h"
#include "ui/app.h"

/* The file is written soon after each change. False, with the problem, if the last ones could not
 * be. */
bool editor_run(App *app, MapFile *file, Problem *problem);

#endif
