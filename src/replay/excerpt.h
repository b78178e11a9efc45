/* Reads only the settings, or only the attempts, of a replay's first game.
 *
 * Both readers take the replay from `fd` or, if that is -1, from what the script has been fed. On
 * failure, the reason is in the script's `problem`. */
#ifndef PROSPECTOR_REPLAY_EXCERPT_H
#define PROSPECTOR_REPLAY_EXCERPT_H

#include "replay/script.h"

/* Reads the settings, and runs no frame. */
bool excerpt_settings(Script *script, int fd, Settings *settings);

enum { MOST_ATTEMPTS = 200 };

typedef struct {
    Settings settings;
    Attempt *attempts; /* the first MOST_ATTEMPTS, even if the last is unfinished */
    size_t count;
} Excerpt;

/* Fills a zeroed Excerpt, which must be freed even on failure. */
bool excerpt_attempts(Script *script, int fd, Excerpt *excerpt);
void excerpt_add(Excerpt *excerpt, const Attempt *attempt);
/* Returns the first attempt at the stage with these settings, or NULL. */
const Attempt *excerpt_find(const Excerpt *excerpt, const Settings *stage);
void excerpt_free(Excerpt *excerpt);

/* Writes the attempt as a replay. If the stage was cleared, it goes on until the bonus is paid. */
void attempt_write(const Attempt *attempt, const Meta *meta, Text *out);

#endif
