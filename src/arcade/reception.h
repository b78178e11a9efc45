/* The arcade's front door: what sshd runs for each visitor. */
#ifndef PROSPECTOR_ARCADE_RECEPTION_H
#define PROSPECTOR_ARCADE_RECEPTION_H

#include "arcade/host.h"
#include "ui/app.h"

/* `make_app` gives an app with the host's settings, or NULL. Problems are said here. */
Status arcade_receive(const Arcade *arcade, App *(*make_app)(Problem *problem));

#endif
