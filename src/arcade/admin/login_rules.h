/* Finds the sshd settings that would keep an account's visitors from logging in. */
#ifndef PROSPECTOR_ARCADE_ADMIN_LOGIN_RULES_H
#define PROSPECTOR_ARCADE_ADMIN_LOGIN_RULES_H
#include "base/text.h"

#include <pwd.h>

/* `settings` is what `sshd -T` prints. Appends a line for each setting that shuts visitors out. */
void find_login_barriers(const char *settings, const struct passwd *user, bool has_guests,
                         Text *out);

#endif
