/* A contest's matches, and the standings that their results give. */
#ifndef PROSPECTOR_REFEREE_STANDINGS_H
#define PROSPECTOR_REFEREE_STANDINGS_H

#include "referee/refereed_match.h"
#include "store/files/files.h"

enum { MOST_ENTRANTS = 32 };

typedef struct {
    int entrants[REFEREED_SEATS]; /* For each seat, an index into the contest's entrants. */
    uint64_t seed;
    RefereedResult result;
} Fixture;

typedef struct {
    char **entrants;
    int entrant_count;
    Fixture *fixtures;
    size_t fixture_count;
    Path folder;
} Contest;

/* Returns the path of the match's replay. */
Path fixture_replay(const Contest *contest, const Fixture *fixture);
void standings_write(const Contest *contest, bool json, Text *out);

#endif
