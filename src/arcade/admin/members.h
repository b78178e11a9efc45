/* The admin commands that change an account or end its visits. Their WHO is a name, an id from the
 * log, a fingerprint, or a public key as in a .pub file. KEY is either of the last two. */
#ifndef PROSPECTOR_ARCADE_ADMIN_MEMBERS_H
#define PROSPECTOR_ARCADE_ADMIN_MEMBERS_H
#include "arcade/admin/admin.h"

bool admin_approve(AdminCommand *command, Problem *problem);
bool admin_kick(AdminCommand *command, Problem *problem);
bool admin_ban(AdminCommand *command, Problem *problem);
bool admin_unban(AdminCommand *command, Problem *problem);
bool admin_rename(AdminCommand *command, Problem *problem);
bool admin_purge(AdminCommand *command, Problem *problem);
bool admin_add_key(AdminCommand *command, Problem *problem);
bool admin_remove_key(AdminCommand *command, Problem *problem);

#endif
