/* One player's records in all the games, in the order of `games`. */
#ifndef PROSPECTOR_STORE_ALL_RECORDS_H
#define PROSPECTOR_STORE_ALL_RECORDS_H

#include "store/records/records.h"

typedef struct {
    Records of[MAX_GAMES];
    int count;
} AllRecords;

/* `all` must be zeroed or already loaded, If a game's records cannot be read, this returns false
 * and `warning` says why, but `all` can still be used. */
bool all_records_load(const char *folder, AllRecords *all, Problem *warning);
void all_records_free(AllRecords *all);

#endif
