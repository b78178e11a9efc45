/* PLACEHOLDER */
#include "ui/screens/play/play.h"

#include "ui/dialogs/dialog.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"

void play_open(App *app, Session *session, PlayOptions options)
{
    dialog_tell(app, "PLACEHOLDER", "This screen is being rebuilt.");
}
