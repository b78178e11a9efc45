/* A folder of recordings: which are finished, which were played last, and which may go.
 *
 * The order is kept in a file, because clocks are set back and copying changes dates. Recordings
 * that the file does not list are older than those it does. */
#ifndef PROSPECTOR_STORE_SAVED_GAMES_H
#define PROSPECTOR_STORE_SAVED_GAMES_H

#include "store/recordings.h"

typedef enum {
    GAME_UNFINISHED,
    GAME_FINISHED,
    GAME_UNPLAYED,   /* unfinished, with no frame in it */
    GAME_LIVE,       /* being played */
    GAME_UNREADABLE, /* perhaps from a newer release, so it is never touched */
} SavedGameState;

/* Of a finished game that owes nothing, only the id and the standing may be known. */
typedef struct {
    char id[RECORDING_ID_SIZE];
    SavedGameState standing;
    const Game *game;
    Meta meta;
    uint64_t frames, size;
} SavedGame;

typedef struct {
    SavedGame *games; /* the last played first */
    size_t count;
    Problem unreadable; /* why the newest such game is, or empty */
} SavedGames;

SavedGames saved_games_read(const char *folder);
void saved_games_free(SavedGames *saved_games);
/* Creates the recording's file as the last played. Finished games go, so that with it there are at
 * most `keep`; unfinished ones never do. On failure errno says why. */
bool saved_games_add(const char *folder, Recording *recording, size_t keep);
/* Makes a game the last played. */
void saved_games_promote(const char *folder, const char *id);

/* Removes all its finished games. */
void saved_games_prune(const char *folder);

#endif
