/* PLACEHOLDER */
#include "ui/screens/watch/take_over.h"

#include "ui/dialogs/dialog.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"

void take_over_replay(Screen *viewer, const Playback *playback)
{
    dialog_tell(viewer->app, "PLACEHOLDER", "This screen is being rebuilt.");
}
