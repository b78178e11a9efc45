/* PLACEHOLDER */
#include "ui/screens/editor/my_mines.h"

#include "ui/dialogs/dialog.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"

void my_mines_open(App *app)
{
    dialog_tell(app, "PLACEHOLDER", "This screen is being rebuilt.");
}
