/* One statement of the replay language, parsed but not yet run. */
#ifndef PROSPECTOR_REPLAY_STATEMENT_H
#define PROSPECTOR_REPLAY_STATEMENT_H

#include "base/problem.h"
#include "games/controls.h"
#include "replay/condition.h"

#define FRAME_LIMIT UINT64_C(1000000000)

typedef enum {
    DO_SHOW,
    DO_SCREEN,
    DO_EXPECT,
    DO_CHECK,
    DO_META,
    DO_END,
    DO_GAME,
    DO_SAVE,
    DO_RESTORE,
    DO_SETTING,
    DO_HOLD
} Verb;

typedef struct {
    Verb verb;
    Controls controls;
    unsigned seats; /* a bit for each seat that is given controls */
    uint64_t frames, hash, seat;
    Condition condition; /* of `expect`, or of `until` if it has a path */
    char *key, *text;    /* point into the source */
} Statement;

/* Parses the source in place, and so changes it. */
bool statement_parse(char *source, Statement *statement, Problem *problem);

/* Parses text that is exactly one seat's controls, such as `left+fire` or `wait`. */
bool held_parse(const char *text, Held *held, Problem *problem);
void held_format(Held held, Text *out);
void controls_format(Controls controls, int seats, Text *out);

#endif
