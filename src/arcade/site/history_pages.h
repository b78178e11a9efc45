/* Writes the pages of matches and races, and notes each player's latest games. */
#ifndef PROSPECTOR_ARCADE_SITE_HISTORY_PAGES_H
#define PROSPECTOR_ARCADE_SITE_HISTORY_PAGES_H
#include "arcade/site/site_state.h"

void write_history_pages(Site *site);

#endif
