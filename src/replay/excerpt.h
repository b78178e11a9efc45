/* Taking from a replay only its settings, or only its attempts. */
#ifndef REPLAY_EXCERPT_H
#define REPLAY_EXCERPT_H

#include "replay/script.h"

/* Each reads from `fd` or, if that is -1, what the script has been fed. On failure the script has
 * the problem. Only the first game counts, and of this one no frame is run. */
bool excerpt_settings(Script *script, int fd, Settings *settings);

enum { MOST_ATTEMPTS = 200 };

typedef struct {
    Settings settings;
    Attempt *attempts; /* the first MOST_ATTEMPTS, with one that the replay leaves unfinished */
    size_t count;
} Excerpt;

/* For a zeroed Excerpt, which must be freed even on failure. */
bool excerpt_attempts(Script *script, int fd, Excerpt *excerpt);
void excerpt_add(Excerpt *excerpt, const Attempt *attempt);
void excerpt_free(Excerpt *excerpt);

/* As a replay. That of a cleared stage goes on until its bonus is paid. */
void attempt_write(const Attempt *attempt, const Meta *meta, Text *out);

#endif
