/* The arcade as a static site: what a guest may see, and no more. */
#ifndef ARCADE_OWNER_SITE_H
#define ARCADE_OWNER_SITE_H
#include "arcade/host.h"

bool site_publish(const Arcade *arcade, const char *folder, Problem *problem);

#endif
