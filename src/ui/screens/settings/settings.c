/* PLACEHOLDER */
#include "ui/screens/settings/settings.h"

#include "ui/dialogs/dialog.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"

void settings_open(App *app, const Game *game)
{
    dialog_tell(app, "PLACEHOLDER", "This screen is being rebuilt.");
}
