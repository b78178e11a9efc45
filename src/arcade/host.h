/* A public host's limits, and its files: who is here, and the log. */
#ifndef PROSPECTOR_ARCADE_HOST_H
#define PROSPECTOR_ARCADE_HOST_H

#include "replay/meta.h"
#include "store/files.h"

typedef struct {
    Path folder;
    uint64_t visitors, idle_seconds, disk_mib, keep;
    uint64_t script_frames, script_seconds, script_kib;
    int map_width, map_height;
    bool guests;
} Arcade;

/* `config` may be NULL for the usual place, where the file need not exist. */
bool arcade_load(Arcade *arcade, const char *config, Problem *problem);

/* False, with the reason, once everything stored is past the limit. */
bool arcade_has_disk(const Arcade *arcade, Problem *problem);

/* Adds a dated line to the host's log. */
void arcade_log(const Arcade *arcade, const char *format, ...) PRINTF_LIKE(2);
Path arcade_log_path(const Arcade *arcade);

/* A visitor's place in the arcade. It is a locked file, so it is free again however they go. */
typedef struct {
    int fd, number;
} Booth;

/* False if every booth is taken. */
bool booth_take(const Arcade *arcade, Booth *booth, Problem *problem);

/* `game` and `recording` are NULL when nothing is being played. */
void booth_announce(const Arcade *arcade, const Booth *booth, const char *name, const char *game,
                    const char *recording);

typedef struct {
    char name[NAME_SIZE], game[NAME_SIZE]; /* no game is "-" */
    char recording[160];                   /* under the arcade's folder */
} Presence;

/* Everybody in a booth but this one. For free(). */
Presence *arcade_presences(const Arcade *arcade, const Booth *own, size_t *count);

#endif
