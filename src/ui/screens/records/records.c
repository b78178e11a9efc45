/* PLACEHOLDER */
#include "ui/screens/records/records.h"

#include "ui/dialogs/dialog.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"

void records_open(App *app, const Game *game)
{
    dialog_tell(app, "PLACEHOLDER", "This screen is being rebuilt.");
}
