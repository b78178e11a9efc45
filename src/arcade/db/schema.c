/* Creates the tables. They hold only what happened: places, standings and ratings are worked out
 * from them when asked for. Dates are text such as 2027-01-31, and times are seconds since 1970.
 * An account's number is 0 where there is no account. */
#include "arcade/db/schema.h"

#include "games/game_info.h"

static const char members[] =
    "CREATE TABLE accounts ("
    "  number INTEGER PRIMARY KEY,"
    "  id TEXT NOT NULL UNIQUE," /* names its folder */
    "  name TEXT UNIQUE,"        /* NULL until one is chosen, and after a purge */
    "  banned INTEGER NOT NULL DEFAULT 0,"
    "  waiting INTEGER NOT NULL DEFAULT 0," /* for the owner's approval */
    "  purged INTEGER NOT NULL DEFAULT 0,"  /* the row stays, so that no import brings it back */
    "  named_at INTEGER NOT NULL DEFAULT 0,"
    "  named_from TEXT NOT NULL DEFAULT '');"
    "CREATE TABLE keys ("
    "  key TEXT PRIMARY KEY," /* TYPE BASE64, or a fingerprint if the owner gave only that */
    "  fingerprint TEXT,"     /* NULL for an imported key, until it is needed */
    "  account INTEGER NOT NULL);"
    "CREATE INDEX keys_by_fingerprint ON keys (fingerprint);"
    "CREATE INDEX keys_by_account ON keys (account);"
    /* The one-time code with which a member adds a key. */
    "CREATE TABLE link_codes ("
    "  account INTEGER PRIMARY KEY, code TEXT NOT NULL, expires INTEGER NOT NULL,"
    "  wrong_guesses INTEGER NOT NULL DEFAULT 0);";

static const char results[] =
    "CREATE TABLE games ("
    "  id TEXT NOT NULL UNIQUE," /* also names its replay */
    "  game TEXT NOT NULL,"
    "  kind TEXT NOT NULL," /* see GameKind */
    "  variant INTEGER NOT NULL DEFAULT 0,"
    "  account INTEGER NOT NULL DEFAULT 0,"
    "  name TEXT NOT NULL DEFAULT ''," /* of a player who has no account */
    "  date TEXT NOT NULL,"            /* for a daily game, the day whose game it is */
    "  ended INTEGER NOT NULL,"
    "  score INTEGER NOT NULL DEFAULT 0,"
    "  tie_break INTEGER NOT NULL DEFAULT 0," /* of equal scores, the higher is ahead */
    "  frames INTEGER NOT NULL DEFAULT 0,"
    "  seconds INTEGER NOT NULL DEFAULT 0,"
    "  pauses INTEGER NOT NULL DEFAULT 0,"
    "  rated INTEGER NOT NULL DEFAULT 0,"
    "  removed INTEGER NOT NULL DEFAULT 0);"
    "CREATE INDEX games_by_time ON games (ended, id);"
    "CREATE INDEX games_by_account ON games (account, ended, id);"
    /* This holds all that the standings read, in the order in which they read it. */
    "CREATE INDEX daily_scores ON games (date, game, score DESC, tie_break DESC, account,"
    "  kind, removed) WHERE kind = 'daily' AND removed = 0;"
    "CREATE INDEX other_games ON games (kind, game, variant, account, name, score, removed)"
    "  WHERE kind <> 'daily';"
    /* The players of a match or a race. */
    "CREATE TABLE seats ("
    "  game_id TEXT NOT NULL, seat INTEGER NOT NULL,"
    "  account INTEGER NOT NULL DEFAULT 0,"
    "  name TEXT NOT NULL DEFAULT ''," /* of a guest; a bot has neither account nor name */
    "  outcome INTEGER NOT NULL,"      /* see SeatOutcome */
    "  score INTEGER NOT NULL DEFAULT 0,"
    "  ms INTEGER NOT NULL DEFAULT 0,"
    "  rated INTEGER NOT NULL DEFAULT 0,"
    "  removed INTEGER NOT NULL DEFAULT 0,"
    "  replay TEXT NOT NULL DEFAULT ''," /* the id of a runner's own game */
    "  PRIMARY KEY (game_id, seat)) WITHOUT ROWID;"
    "CREATE INDEX seats_by_account ON seats (account);"
    "CREATE INDEX seats_by_replay ON seats (replay) WHERE replay <> '';"
    /* The seed is NULL if it was lost with a damaged file. */
    "CREATE TABLE days (date TEXT NOT NULL, game TEXT NOT NULL, seed INTEGER,"
    "  PRIMARY KEY (date, game)) WITHOUT ROWID;"
    /* A try is over once `games` has its game. */
    "CREATE TABLE tries (date TEXT NOT NULL, game TEXT NOT NULL, account INTEGER NOT NULL,"
    "  game_id TEXT NOT NULL, seed INTEGER NOT NULL,"
    "  PRIMARY KEY (date, game, account)) WITHOUT ROWID;"
    /* The tries that have yet to be looked at when their day closes. */
    "CREATE TABLE open_tries (date TEXT NOT NULL, game TEXT NOT NULL, account INTEGER NOT NULL,"
    "  PRIMARY KEY (date, game, account)) WITHOUT ROWID;"
    "CREATE TABLE seasons (first TEXT PRIMARY KEY, last TEXT NOT NULL);";

static const char housekeeping[] =
    /* Release 2.0 kept only the totals, so its ratings are where these members start. */
    "CREATE TABLE first_ratings (game TEXT NOT NULL, account INTEGER NOT NULL,"
    "  rating INTEGER NOT NULL, matches INTEGER NOT NULL, wins INTEGER NOT NULL,"
    "  PRIMARY KEY (game, account));"
    /* Each visitor's folder. The row for '' is everything else. */
    "CREATE TABLE disk_use (folder TEXT PRIMARY KEY, origin TEXT NOT NULL DEFAULT '',"
    "  bytes INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;"
    "CREATE TABLE imported_files (path TEXT PRIMARY KEY, stamp TEXT NOT NULL,"
    "  damage TEXT NOT NULL DEFAULT '') WITHOUT ROWID;"
    "CREATE TABLE counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;"
    "PRAGMA user_version = 1;";

int64_t schema_version(Database *database)
{
    return database_number(database, "PRAGMA user_version", NULL);
}

static void add_starting_scores(Database *database, const Game *game)
{
    for (int variant = 0; variant <= !!game->variant.name; variant++)
        for (int row = 0; game->info->first_champion && row < HIGH_SCORES; row++)
            database_run(database,
                         "INSERT INTO games (id, game, kind, variant, name, date, ended, score)"
                         " VALUES (printf('start-%s-%d-%d', ?1, ?2, ?3), ?1, 'starting', ?2, ?4,"
                         " '', 0, ?5)",
                         VALUES(TEXT(game->name), NUMBER(variant), NUMBER(row + 1),
                                TEXT(game->info->first_champion),
                                NUMBER(game->info->first_scores[row])));
}

void schema_create(Database *database)
{
    database_run_script(database, members);
    database_run_script(database, results);
    database_run_script(database, housekeeping);
    for (int i = 0; games[i]; i++)
        add_starting_scores(database, games[i]);
}
