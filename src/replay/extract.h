/* Reads only the settings, or only the attempts, of a replay's first game.
 *
 * Both readers take the replay from `fd` or, if that is -1, from what the script has been fed. On
 * failure, the reason is in the script's `problem`. */
#ifndef PROSPECTOR_REPLAY_EXTRACT_H
#define PROSPECTOR_REPLAY_EXTRACT_H

#include "replay/script.h"

/* Reads the settings, and runs no frame. */
bool extract_settings(Script *script, int fd, Settings *settings);

enum { MOST_ATTEMPTS = 200 };

/* The attempts of one game, in the order in which they were played. */
typedef struct {
    Settings settings; /* of the whole game */
    Attempt *attempts; /* the first MOST_ATTEMPTS, even if the last is unfinished */
    size_t count;
} AttemptList;

/* Fills a zeroed list, which must be freed even on failure. */
bool extract_attempts(Script *script, int fd, AttemptList *list);
void attempt_list_add(AttemptList *list, const Attempt *attempt);
/* Returns the first attempt at the stage with these settings, or NULL. */
const Attempt *attempt_list_find(const AttemptList *list, const Settings *stage);
void attempt_list_free(AttemptList *list);

/* Writes the attempt as a replay. If the stage was cleared, it goes on until the bonus is paid. */
void attempt_write(const Attempt *attempt, const Meta *meta, Text *out);

#endif
