/* PLACEHOLDER */
#include "ui/screens/menus/game_help.h"

#include "ui/dialogs/dialog.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"

void game_help_open(App *app, const Game *game, int humans)
{
    dialog_tell(app, "PLACEHOLDER", "This screen is being rebuilt.");
}
