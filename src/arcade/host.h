/* A public host's settings: its limits, its season and its message of the day. */
#ifndef ARCADE_HOST_H
#define ARCADE_HOST_H
#include "replay/meta.h"
#include "store/files.h"

/* A limit on all visitors together, and on the share that one key or address may take. */
typedef struct {
    uint64_t all, a_key, an_address;
} Allowance;

typedef struct {
    Path folder;
    Allowance visitors, disk_mib;
    Allowance matches; /* a key has one, as its socket bears the player's name */
    uint64_t names_an_address, idle_seconds, keep;
    uint64_t script_frames, script_seconds, script_kib;
    int map_width, map_height;
    bool guests;
    char season_first[DATE_SIZE], season_last[DATE_SIZE]; /* the last may be empty */
} Arcade;

Path arcade_folder(void);
/* `config` may be NULL for the usual place, where the file need not exist. */
bool arcade_load(Arcade *arcade, const char *config, Problem *problem);
/* Adds the message of the day, with nothing in it that a terminal would obey. Each line is ended.
 * It may have none. False comes with the reason. */
bool arcade_motd(Text *out, Problem *problem);

#endif
