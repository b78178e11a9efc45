/* Where one player's games, scores and records are kept, and who hears of trouble with them. */
#ifndef PROSPECTOR_PLAY_PLAYER_STORE_H
#define PROSPECTOR_PLAY_PLAYER_STORE_H

#include "base/progress.h"
#include "replay/run.h"
#include "store/files.h"

typedef struct Session Session;

/* What a host imposes on its visitors. All of it may be left zeroed. */
typedef struct {
    char name[NAME_SIZE]; /* goes on scores without asking */
    void *context;
    /* With it, ranked games are timed, and hidden while they stand still. */
    Nanos (*wall_clock)(void);
    /* Asked before a recording begins, and now and then as it grows from this size. */
    bool (*may_record)(void *context, uint64_t size, Problem *problem);
    /* Told which file is being played, or NULL when none is. */
    void (*playing)(void *context, const Run *run, const char *path);
    /* Asked as a game ends; false makes it practice. */
    bool (*counts)(void *context, const Run *run);
    /* Told of a finished game, until it returns true to say that it has stored what it wants. */
    bool (*enters)(void *context, const Session *session);
    /* Told of it once. */
    void (*finished)(void *context, const Session *session);
} SessionHooks;

typedef struct {
    Path games, scores, records;
    size_t keep; /* finished games */
    SessionHooks hooks;
    const ProgressCallback *on_progress;                 /* optional */
    void (*warn)(void *context, const Problem *warning); /* optional */
    void *context;

    bool warned_of_disk;
    Session **owing; /* closed, with something that the disk has yet to take */
    size_t owing_count;
    uint64_t frames, late_frames; /* played, and run only when the next was due: a host's load */
} PlayerStore;

/* The user's own folders. */
void player_store_init(PlayerStore *store);
/* Keeps games and records in another folder. The high scores stay shared. */
void player_store_move(PlayerStore *store, const char *folder);
void player_store_warn(PlayerStore *store, const Problem *warning);
/* A failing disk fails often, so only the first of these is passed on. */
void player_store_warn_of_disk(PlayerStore *store, const Problem *warning);

#endif
