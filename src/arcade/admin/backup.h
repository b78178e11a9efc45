/* The admin commands `backup` and `restore`. A backup is a compressed tar archive of the two
 * folders, laid out as they are in the account's home. */
#ifndef PROSPECTOR_ARCADE_ADMIN_BACKUP_H
#define PROSPECTOR_ARCADE_ADMIN_BACKUP_H
#include "arcade/admin/admin.h"

#define ARCHIVED_CONFIG ".config/prospector"
#define ARCHIVED_DATA ".local/share/prospector"

bool admin_backup(AdminCommand *command, Problem *problem);
bool admin_restore(AdminCommand *command, Problem *problem);

#endif
