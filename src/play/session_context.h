/* What all of one player's sessions share. */
#ifndef PROSPECTOR_PLAY_SESSION_CONTEXT_H
#define PROSPECTOR_PLAY_SESSION_CONTEXT_H

#include "store/records/scores.h"
#include "store/saves/save_file.h"

typedef struct Session Session;

/* The rules that an arcade imposes on its visitors' games. Any of them may be left zeroed. */
typedef struct {
    char name[NAME_SIZE]; /* is put on scores, and the player is not asked for one */
    void *context;
    /* If this is set, ranked games are timed, and are hidden while they are paused. */
    Nanos (*wall_clock)(void);
    /* Limits the disk space that a game's recording may take. */
    QuotaCheck recording_may_grow;
    /* Is told which file is being played. Both `run` and `path` are NULL when none is. */
    void (*announce_game)(void *context, const Run *run, const char *path);
    /* Is asked as a game ends. If it returns false, the game becomes practice. */
    bool (*may_be_ranked)(void *context, const Run *run);
    /* Stores a finished game in place of the high-score tables, and sets the table and rank of its
     * result. If it returns false, it is called again later. */
    bool (*store_result)(void *context, Session *session);
    /* Reads a high-score table from wherever `store_result` stores games. */
    void (*load_table)(void *context, ScoreTable *table);
    /* Is given each finished game once. */
    void (*finished)(void *context, const Session *session);
} SessionHooks;

/* Closed sessions that are kept because some of their writes failed. */
typedef struct {
    Session **sessions;
    size_t count;
} RetryQueue;

/* The frames of all closed sessions. An arcade logs them as a measure of its load. */
typedef struct {
    uint64_t played;
    uint64_t late; /* were not run until the next frame was already due */
} FrameCounts;

/* To set one up, zero it and call player_store_init on its store. */
typedef struct {
    PlayerStore store;
    SessionHooks hooks;
    RetryQueue retries;
    FrameCounts frames;
} SessionContext;

#endif
