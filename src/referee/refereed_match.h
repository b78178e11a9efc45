/* One match of a contest, between two programs or bots. It uses the game as any program would,
 * through the library. */
#ifndef PROSPECTOR_REFEREE_REFEREED_MATCH_H
#define PROSPECTOR_REFEREE_REFEREED_MATCH_H

#include "referee/entrant.h"

enum { REFEREED_SEATS = 2, NO_WINNER = -1 };

typedef struct {
    /* The game's settings, written as the first lines of a replay. */
    const char *settings;
    const char *entrants[REFEREED_SEATS]; /* each a bot's name or a command */
    Nanos time_allowed;                   /* How long a program has to answer in each frame. */
    uint64_t most_frames;
    bool uses_late_answers; /* an answer that misses its frame is used in the next */
    bool sends_result;      /* each program gets a last line, with the result */
    RefereePipe referee_pipe;
} RefereedMatch;

typedef struct {
    int winner;
    uint64_t frames;
    struct {
        int64_t score;
        uint64_t late_frames;
        char forfeit[32]; /* Why the seat forfeited, or empty. */
        char bad_answer[LONGEST_ANSWER + 1];
    } seats[REFEREED_SEATS];
} RefereedResult;

bool is_bots_name(const char *entrant);
/* Why the seat forfeited, with the answer that was at fault; or nothing. It is safe to print. */
Phrase describe_forfeit(const RefereedResult *result, int seat);
/* The settings must be valid. The replay is left empty if memory runs out. */
RefereedResult refereed_match_run(const RefereedMatch *match, Text *replay);

#endif
