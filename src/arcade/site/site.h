/* Publishes the arcade as a static site, which shows only what a guest may see. */
#ifndef PROSPECTOR_ARCADE_SITE_SITE_H
#define PROSPECTOR_ARCADE_SITE_SITE_H
#include "arcade/config.h"

bool site_publish(const Arcade *arcade, const char *folder, Problem *problem);

#endif
