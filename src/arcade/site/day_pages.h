/* Writes a page for each day that had a daily game, and a calendar of them. */
#ifndef PROSPECTOR_ARCADE_SITE_DAY_PAGES_H
#define PROSPECTOR_ARCADE_SITE_DAY_PAGES_H
#include "arcade/site/site_state.h"

void write_day_pages(Site *site);
bool day_has_page(const Site *site, const char *date);

#endif
