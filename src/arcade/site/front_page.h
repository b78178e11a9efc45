/* Writes the two pages for a newcomer: the front page and the rules. */
#ifndef PROSPECTOR_ARCADE_SITE_FRONT_PAGE_H
#define PROSPECTOR_ARCADE_SITE_FRONT_PAGE_H
#include "arcade/site/site_state.h"

void write_rules_page(Site *site);
void write_front_page(Site *site);

#endif
