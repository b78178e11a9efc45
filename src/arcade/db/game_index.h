/* An index of the finished games that one viewer may know of. Replays are reached only through it,
 * so nothing that a visitor types becomes part of a path. */
#ifndef PROSPECTOR_ARCADE_DB_GAME_INDEX_H
#define PROSPECTOR_ARCADE_DB_GAME_INDEX_H
#include "arcade/db/accounts.h"
#include "store/recordings.h"

typedef enum { ENTRY_RANKED, ENTRY_DAILY, ENTRY_PRACTICE, ENTRY_MATCH } GameEntryKind;
typedef enum { LOCATION_SCORES, LOCATION_RECORDS, LOCATION_GAMES, LOCATION_MATCHES } Location;

/* Indexed by GameEntryKind. */
extern const char *const game_entry_kind_names[];

typedef struct {
    char id[RECORDING_ID_SIZE];
    const Game *game;
    GameEntryKind kind;
    char date[DATE_SIZE];
    char player[3 * NAME_SIZE]; /* for a match, as many names as fit */
    const Account *account;     /* NULL for a guest or a match */
    uint64_t score;
    Location location;
    bool is_hidden; /* until the viewer's own try is over */
} GameEntry;

typedef struct {
    const Arcade *arcade;
    Accounts accounts;
    GameEntry *all; /* the latest first */
    size_t count;
} GameIndex;

/* Indexes the games in the score tables, everyone's recent ranked games, recent matches, and all of
 * the viewer's own. Single stages are left out, because each contains the seed of the rest of its
 * game. `viewer` is an account's id, or GUEST. */
void game_index_open(GameIndex *game_index, const Arcade *arcade, const char *viewer);
void game_index_close(GameIndex *game_index);
/* Returns NULL if no game has this id. */
const GameEntry *game_index_find(const GameIndex *game_index, const char *id);
Path game_entry_path(const GameIndex *game_index, const GameEntry *entry);
bool game_entry_is_by(const GameEntry *entry, const char *account);

/* What a finished run would be listed as. */
GameEntryKind game_entry_kind_of(const Run *run);

#endif
