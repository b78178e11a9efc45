/* What the writers of the pages share.
 *
 * Each table and game is read once. The page that shows it also adds a row for the page of each
 * player in it, and those pages are written last. So the time is in proportion to the records. */
#ifndef PROSPECTOR_ARCADE_SITE_SITE_STATE_H
#define PROSPECTOR_ARCADE_SITE_SITE_STATE_H
#include "arcade/db/boards.h"
#include "arcade/site/site_folder.h"

enum { RECENT_ROWS = 10 };

/* The markup of some rows of a table, or items of a list. */
typedef struct {
    Text markup;
    int count;
} Rows;

/* A member who has a page. */
typedef struct {
    char name[NAME_SIZE]; /* a plain name, which is safe in markup and in a path */
    Rows titles, standings, bests, pictures, days, ranked_games, matches, races;
    int days_played, days_won, matches_played, matches_won, races_run, races_won;
} Player;

typedef struct {
    const Arcade *arcade;
    SiteFolder folder;
    Accounts accounts;
    Player *players; /* indexed by AccountNumber; the name is empty if it has no page */
    size_t player_limit;
    Listing replays;      /* the ids of those that are published, in order */
    Periods days;         /* those that have a page */
    SpriteLayer *sprites; /* pictures.c keeps these from one picture to the next */
    const Game *game_of_sprites;
} Site;

/* Returns NULL if the account has no page. */
static inline Player *site_player(const Site *site, AccountNumber number)
{
    if (number <= 0 || (size_t)number >= site->player_limit || !*site->players[number].name)
        return NULL;
    return &site->players[number];
}

/* Counts one more row, and returns the text to add it to. */
static inline Text *rows_add(Rows *rows)
{
    rows->count++;
    return &rows->markup;
}

#endif
