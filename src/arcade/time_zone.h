/* Dates in the arcade's time zone. A zone is a name such as Europe/Berlin, or "" for UTC. The
 * process's own zone, which may be the visitor's, is left as it is. */
#ifndef PROSPECTOR_ARCADE_TIME_ZONE_H
#define PROSPECTOR_ARCADE_TIME_ZONE_H
#include "base/date.h"

enum { TIME_ZONE_SIZE = 64 };

/* Whether the system knows a zone of this name. A name cannot lead to any other file. */
bool time_zone_exists(const char *zone);

/* Times are seconds since 1970. */
void date_in_zone(char date[static DATE_SIZE], const char *zone, int64_t time);
int64_t next_midnight_in_zone(const char *zone, int64_t time);

#endif
