/* PLACEHOLDER */
#include "ui/screens/friends/join_match.h"

#include "ui/dialogs/dialog.h"

void join_match_open(App *app, const MatchAddress *address)
{
    dialog_tell(app, "PLACEHOLDER", address->where);
}
