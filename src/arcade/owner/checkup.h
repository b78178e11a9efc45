/* Looks over a host's set-up: sshd's settings for the account, the account itself, and its files.
 */
#ifndef ARCADE_OWNER_CHECKUP_H
#define ARCADE_OWNER_CHECKUP_H
#include "arcade/host.h"

/* Adds a line for each finding. False if any is worse than advice. `sshd_config` may be NULL. */
bool checkup_run(const Arcade *arcade, const char *account, const char *sshd_config, Text *out,
                 Problem *problem);

#endif
