/* The chores that change an account, or end its visits. WHO is a name, an id from the log, a
 * fingerprint, or a public key as in a .pub file; KEY is either of the last two. */
#ifndef ARCADE_OWNER_MEMBERSHIP_H
#define ARCADE_OWNER_MEMBERSHIP_H
#include "arcade/owner/chores.h"

bool member_kick(Chore *chore, Problem *problem);
bool member_ban(Chore *chore, Problem *problem);
bool member_unban(Chore *chore, Problem *problem);
bool member_rename(Chore *chore, Problem *problem);
bool member_purge(Chore *chore, Problem *problem);
bool member_add_key(Chore *chore, Problem *problem);
bool member_remove_key(Chore *chore, Problem *problem);

#endif
