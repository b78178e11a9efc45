/* The records, as `prospector scores` prints them. */
#ifndef CLI_RECORDS_H
#define CLI_RECORDS_H

#include "store/player_store.h"

typedef struct {
    bool json, verify;
} RecordsStyle;

/* False if a replay does not bear its row out; each such is named on standard error. */
bool records_report(const PlayerStore *store, const Game *game, RecordsStyle style, Text *out);

#endif
