/* Writes a page for each week, season, high-score table and list of ratings, and the two pages
 * that lead to them. */
#ifndef PROSPECTOR_ARCADE_SITE_STANDINGS_PAGES_H
#define PROSPECTOR_ARCADE_SITE_STANDINGS_PAGES_H
#include "arcade/site/site_state.h"

void write_standings_pages(Site *site);

#endif
