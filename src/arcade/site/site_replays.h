/* Publishes every replay that a guest could fetch. Pages link only to these, and pictures are
 * drawn only from these, so nothing else on the site can give away an open day. */
#ifndef PROSPECTOR_ARCADE_SITE_SITE_REPLAYS_H
#define PROSPECTOR_ARCADE_SITE_SITE_REPLAYS_H
#include "arcade/site/site_state.h"

/* Copies the replays, and fills in site->replays. */
void site_publish_replays(Site *site);
bool site_has_replay(const Site *site, const char *id);
/* Returns the replay's path from the top of the site. */
Phrase site_replay_file(const char *id);

#endif
