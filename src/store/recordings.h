/* The folder of games played. Each is a replay, written as it is played and locked meanwhile. */
#ifndef PROSPECTOR_STORE_RECORDINGS_H
#define PROSPECTOR_STORE_RECORDINGS_H

#include "games/game.h"
#include "store/files.h"

enum { RECORDING_ID_SIZE = 64 };

typedef struct {
    int fd;
    char id[RECORDING_ID_SIZE];
} Recording;

Path recording_path(const char *folder, const char *id);

/* Even when this fails, with errno set and fd -1, the recording has an id. */
bool recording_create(const char *folder, const Game *game, Recording *recording);

/* Opens and locks an existing one, to read from its start and then to add to. */
bool recording_reopen(const char *folder, const char *id, Recording *recording);

/* The most recent game, or the most recent that is neither finished nor being played. */
bool recordings_last(const char *folder, bool to_resume, char id[static RECORDING_ID_SIZE]);

/* Whether somebody is playing this file's game now. */
bool recording_is_live(const char *path);

/* Removes all but the newest `keep`, sparing the last unfinished game and any being played. */
void recordings_prune(const char *folder, size_t keep);

#endif
