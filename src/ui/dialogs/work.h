/* Does long work without blocking, and shows its progress if it takes more than a moment. */
#ifndef PROSPECTOR_UI_DIALOGS_WORK_H
#define PROSPECTOR_UI_DIALOGS_WORK_H

#include "ui/screen.h"

/* `work` runs as a task: it reports to `task_progress`, returns soon once that says to stop, and
 * opens and closes no screens. `done` is optional. It follows, even if the player has stopped the
 * work, but not if the owner is being closed. Short work has finished when this returns. */
void work_start(Screen *owner, const char *title, void (*work)(Screen *owner),
                void (*done)(Screen *owner, bool was_stopped));

#endif
