/* PLACEHOLDER */
#include "arcade/screens/main_menu.h"

#include "ui/dialogs/dialog.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"

void lobby_open(Lobby *lobby)
{
    dialog_tell(lobby->app, "PLACEHOLDER", "This screen is being rebuilt.");
}
