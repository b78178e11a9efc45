/* High-score tables: a file for each, with a copy of each score's replay beside it. */
#ifndef PROSPECTOR_STORE_SCORES_H
#define PROSPECTOR_STORE_SCORES_H

#include "games/game_info.h"
#include "replay/meta.h"
#include "store/saves/recordings.h"

typedef struct {
    uint64_t points;
    char name[NAME_SIZE];
    char replay[RECORDING_ID_SIZE]; /* empty for the scores that a table starts with */
} Score;

typedef struct {
    const Game *game;
    bool of_variant;
    char daily[DATE_SIZE]; /* empty for the main table */
    int count;
    Score scores[HIGH_SCORES];
} ScoreTable;

/* Returns the folder of the user's own tables. */
Path scores_folder(void);

/* Names a table, and fills it with the scores that it starts with. */
void score_table_init(ScoreTable *table, const Game *game, bool of_variant, const char *daily);
/* Returns the name of the table's game, and after a hyphen that of any variant. */
Path score_table_name(const ScoreTable *table);
Path score_table_path(const char *folder, const ScoreTable *table);
/* Parses a row of a table's file, which is POINTS REPLAY "NAME", with - for no replay. */
bool score_parse(char *line, Score *score);

/* Returns the game's tables, not yet loaded, with the main one first. The caller frees the array.
 */
ScoreTable *score_tables_of(const char *folder, const Game *game, size_t *count);

/* Returns the rank, from 0, of the score with this replay, or -1. */
int score_table_rank_of_replay(const ScoreTable *table, const char *replay);

/* Each of these reads the table afresh, and leaves it usable whatever happens. False comes with a
 * warning. */
bool score_table_load(const char *folder, ScoreTable *table, Problem *warning);
/* *rank is where the score belongs, from 0, or -1. False means that it is not stored yet. Even true
 * may come with a warning, which is otherwise empty. */
bool score_table_add(const char *folder, ScoreTable *table, const Score *score, const Text *replay,
                     int *rank, Problem *warning);

#endif
