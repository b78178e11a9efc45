/* A contest's matches, and the table that they make. */
#ifndef CLI_STANDINGS_H
#define CLI_STANDINGS_H

#include "play/bout.h"
#include "store/files.h"

enum { MOST_ENTRANTS = 32 };

typedef struct {
    int entrants[BOUT_SEATS]; /* indexes, by seat */
    uint64_t seed;
    BoutResult result;
} Fixture;

typedef struct {
    char **entrants;
    int entrant_count;
    Fixture *fixtures;
    size_t fixture_count;
    Path folder;
} Contest;

Path fixture_replay(const Contest *contest, const Fixture *fixture);
void standings_write(const Contest *contest, bool json, Text *out);

#endif
