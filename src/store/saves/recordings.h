/* A recording is a game's replay file. It is written as the game is played, and locked
 * meanwhile. */
#ifndef PROSPECTOR_STORE_RECORDINGS_H
#define PROSPECTOR_STORE_RECORDINGS_H

#include "replay/script.h"
#include "store/files/files.h"

#define RECORDING_SUFFIX ".replay"

enum { RECORDING_ID_SIZE = 64 };

typedef struct {
    int fd;
    char id[RECORDING_ID_SIZE];
} Recording;

Path recording_path(const char *folder, const char *id);
/* Returns a recording that has a unique id, but no file yet. */
Recording recording_named(const Game *game);
bool recording_create(const char *folder, Recording *recording);
/* Opens and locks an existing recording, to be read from its start and then added to. */
bool recording_reopen(const char *folder, const char *id, Recording *recording);
/* Runs a stored game, but for a half-written last line. Returns false if the script has stopped. */
bool recording_run(int fd, Script *script);
/* Call this after recording_run. It leaves the file with whole lines only, so that more can
 * follow. */
bool recording_trim(const Recording *recording, const Script *script);
/* Says whether somebody is playing this file's game now. */
bool recording_is_live(const char *path);
/* Says whether the file is gone or empty. An error that may pass, such as a lack of permission,
 * does not count. */
bool recording_is_missing(const char *path);

#endif
