/* The list of the arcade's matches: those to start, to join or watch, and those that are over. */
#ifndef PROSPECTOR_ARCADE_SCREENS_MATCHES_H
#define PROSPECTOR_ARCADE_SCREENS_MATCHES_H
#include "ui/app.h"

void matches_open(App *app);
/* Starts the visitor's own match and joins it, or says why not. `challenged` is the member who is
 * asked to come, or NULL. */
void match_start(App *app, bool is_rated, const char *challenged);
void match_join(App *app, const char *starter);

#endif
