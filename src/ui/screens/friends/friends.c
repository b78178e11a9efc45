/* PLACEHOLDER */
#include "ui/screens/friends/friends.h"

#include "ui/dialogs/dialog.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"

void friends_open(App *app, const Game *game)
{
    dialog_tell(app, "PLACEHOLDER", "This screen is being rebuilt.");
}
