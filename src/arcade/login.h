/* The entry point that sshd runs for each visitor. */
#ifndef PROSPECTOR_ARCADE_LOGIN_H
#define PROSPECTOR_ARCADE_LOGIN_H

#include "arcade/config.h"
#include "ui/app.h"

/* Serves one visit, and prints any error itself. `make_app` returns an app with the host's
 * settings, or NULL. */
Status arcade_login(const Arcade *arcade, App *(*make_app)(Problem *problem));

#endif
