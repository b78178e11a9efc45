/* A game's file: a replay, written as it is played and locked meanwhile. */
#ifndef PROSPECTOR_STORE_RECORDINGS_H
#define PROSPECTOR_STORE_RECORDINGS_H

#include "replay/script.h"
#include "store/files.h"

#define RECORDING_SUFFIX ".replay"

enum { RECORDING_ID_SIZE = 64 };

typedef struct {
    int fd;
    char id[RECORDING_ID_SIZE];
} Recording;

Path recording_path(const char *folder, const char *id);
/* A recording with an id of its own, and as yet no file. */
Recording recording_named(const Game *game);
bool recording_create(const char *folder, Recording *recording);
/* Opens and locks an existing one, to read from its start and then to add to. */
bool recording_reopen(const char *folder, const char *id, Recording *recording);
/* Runs all of a stored game but a last line that is torn. False if the script has stopped. */
bool recording_run(int fd, Script *script);
/* After recording_run: leaves the file with whole lines only, so that more can follow. */
bool recording_trim(const Recording *recording, const Script *script);
/* Whether somebody is playing this file's game now. */
bool recording_is_live(const char *path);

#endif
