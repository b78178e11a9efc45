/* Drawing a stage with the keyboard, and trying it. */
#ifndef UI_EDITOR_H
#define UI_EDITOR_H

#include "play/worksheet.h"
#include "ui/kit/app.h"

/* The file is written soon after each change. False, with the problem, if the last ones could not
 * be. */
bool editor_run(App *app, Worksheet *sheet, const char *path, Problem *problem);

#endif
