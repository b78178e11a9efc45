/* Checks a host's set-up: sshd's settings for the account, the account itself, and its files. */
#ifndef PROSPECTOR_ARCADE_ADMIN_SETUP_CHECK_H
#define PROSPECTOR_ARCADE_ADMIN_SETUP_CHECK_H
#include "arcade/config.h"

/* Appends a line for each finding. Returns false if any is worse than advice. `sshd_config` may be
 * NULL. */
bool check_setup(const Arcade *arcade, const char *account, const char *sshd_config, Text *out,
                 Problem *problem);

#endif
