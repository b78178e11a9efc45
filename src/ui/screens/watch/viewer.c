/* PLACEHOLDER */
#include "ui/screens/watch/viewer.h"

#include "ui/dialogs/dialog.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"

void viewer_open_file(App *app, const char *path, ViewerOptions options)
{
    dialog_tell(app, "PLACEHOLDER", "This screen is being rebuilt.");
}

void viewer_open_text(App *app, const Text *replay, ViewerOptions options)
{
    dialog_tell(app, "PLACEHOLDER", "This screen is being rebuilt.");
}
