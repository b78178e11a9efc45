/* PLACEHOLDER */
#include "ui/screens/menus/main_menu.h"

#include "ui/dialogs/dialog.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"

void main_menu_open(App *app)
{
    dialog_tell(app, "PLACEHOLDER", "This screen is being rebuilt.");
}
