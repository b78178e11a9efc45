/* Writes the page of each player, and the list of them. */
#ifndef PROSPECTOR_ARCADE_SITE_PLAYER_PAGES_H
#define PROSPECTOR_ARCADE_SITE_PLAYER_PAGES_H
#include "arcade/site/site_state.h"

/* Gives each member a zeroed Player, for the other pages to fill in. */
void players_read(Site *site);
void write_player_pages(Site *site);
void players_free(Site *site);

#endif
