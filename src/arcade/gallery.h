/* The finished games that one viewer may know of. A replay is only ever reached through this list,
 * so nothing that a visitor types becomes part of a path. */
#ifndef ARCADE_GALLERY_H
#define ARCADE_GALLERY_H
#include "arcade/accounts.h"
#include "store/recordings.h"

typedef enum { EXHIBIT_RANKED, EXHIBIT_DAILY, EXHIBIT_PRACTICE, EXHIBIT_MATCH } ExhibitKind;
typedef enum { SHELF_SCORES, SHELF_RECORDS, SHELF_GAMES, SHELF_MATCHES } Shelf;

/* Indexed by ExhibitKind. */
extern const char *const exhibit_kinds[];

typedef struct {
    char id[RECORDING_ID_SIZE];
    const Game *game;
    ExhibitKind kind;
    char date[DATE_SIZE];
    char player[3 * NAME_SIZE]; /* for a match, as many as fit */
    const Account *account;     /* NULL for a guest or a match */
    uint64_t score;
    Shelf shelf;
    bool is_hidden; /* until the viewer's own try is over */
} Exhibit;

typedef struct {
    const Arcade *arcade;
    Accounts accounts;
    Exhibit *all; /* the latest first */
    size_t count;
} Gallery;

/* The tables' games, everyone's last ranked ones, the last matches, and all of the viewer's own.
 * Single stages are left out: each has in it the seed of the rest of its game.
 * `viewer` is an account's id, or GUEST. */
void gallery_open(Gallery *gallery, const Arcade *arcade, const char *viewer);
void gallery_close(Gallery *gallery);
/* NULL if there is none. */
const Exhibit *gallery_find(const Gallery *gallery, const char *id);
Path exhibit_path(const Gallery *gallery, const Exhibit *exhibit);
bool exhibit_is_by(const Exhibit *exhibit, const char *account);

/* What a finished run would be listed as. */
ExhibitKind exhibit_kind_of(const Run *run);

#endif
