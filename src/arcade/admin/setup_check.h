/* Checks a host's set-up: sshd's settings for the account, the account itself, and its files. */
#ifndef PROSPECTOR_ARCADE_ADMIN_SETUP_CHECK_H
#define PROSPECTOR_ARCADE_ADMIN_SETUP_CHECK_H
#include "arcade/admin/admin.h"

/* Prints a line for each finding. Returns false if any is worse than advice. */
bool check_setup(AdminCommand *command, Problem *problem);

#endif
