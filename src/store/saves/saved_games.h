/* A folder of recordings: which are finished, which were played last, and which may go.
 *
 * The order is kept in a file, because clocks are set back and copying changes dates. Recordings
 * that the file does not list are older than those it does. */
#ifndef PROSPECTOR_STORE_SAVED_GAMES_H
#define PROSPECTOR_STORE_SAVED_GAMES_H

#include "store/saves/recordings.h"

typedef enum {
    GAME_UNFINISHED,
    GAME_FINISHED,
    GAME_UNPLAYED,   /* It is unfinished, and has no frame. */
    GAME_LIVE,       /* Somebody is playing it now. */
    GAME_UNREADABLE, /* It may be from a newer release, so it is never touched. */
} SavedGameState;

/* For a finished game whose results are all stored, only the id, state and size may be set. */
typedef struct {
    char id[RECORDING_ID_SIZE];
    SavedGameState state;
    const Game *game;
    Meta meta;
    uint64_t frames, size;
} SavedGame;

typedef struct {
    SavedGame *games; /* The game played last comes first. */
    size_t count;
    Problem unreadable; /* Why the newest unreadable game cannot be read, or empty. */
} SavedGames;

SavedGames saved_games_read(const char *folder);
/* Fills in the rest of a finished game, from its file. Returns false if that cannot be read. */
bool saved_game_read_fully(const char *folder, SavedGame *saved);
void saved_games_free(SavedGames *saved_games);
/* Creates the recording's file, as the game played last. Finished games are removed so that with it
 * there are at most `keep`; unfinished ones never are. On failure errno says why. */
bool saved_games_add(const char *folder, Recording *recording, size_t keep);
/* Makes a game the last played. */
void saved_games_promote(const char *folder, const char *id);

/* Removes all the folder's finished games. */
void saved_games_prune(const char *folder);

#endif
