/* The arcade's configuration: its limits, its season and its message of the day. */
#ifndef PROSPECTOR_ARCADE_CONFIG_H
#define PROSPECTOR_ARCADE_CONFIG_H
#include "arcade/db/database.h"
#include "arcade/time_zone.h"
#include "replay/meta.h"
#include "store/files/files.h"

/* A limit on all visitors together, and on the share that one key or address may take. */
typedef struct {
    uint64_t all, per_key, per_address;
} SharedLimit;

typedef struct {
    Path folder;
    Database *database; /* NULL until arcade_open */
    SharedLimit visitors, disk_mib;
    SharedLimit matches; /* always one for a key, as the socket is named after the player */
    uint64_t names_per_address, idle_seconds, keep;
    uint64_t script_frames, script_seconds, script_kib;
    int map_width, map_height;
    bool guests, members_only; /* an arcade for members only takes no guests */
    char time_zone[TIME_ZONE_SIZE];
    char season_first[DATE_SIZE], season_last[DATE_SIZE]; /* the last may be empty */
    Phrase club_name, ssh_command; /* for the site; each is empty unless it is set */
} Arcade;

Path arcade_folder(void);
/* `config` may be NULL for the usual place, where the file need not exist. */
bool arcade_load(Arcade *arcade, const char *config, Problem *problem);
/* Loads the settings for a visit, so that a typing error shuts no member out. If they have one, it
 * uses the last that had none or, failing that, the lines that can be read; but it lets in nobody
 * whom the present file may mean to keep out. It then returns true and still sets `problem`, which
 * is otherwise empty. */
bool arcade_load_for_visit(Arcade *arcade, const char *config, Problem *problem);
/* Appends the message of the day, if there is one, with control characters removed and each line
 * ended. Sets `problem` if it returns false. */
bool arcade_motd(Text *out, Problem *problem);

#endif
