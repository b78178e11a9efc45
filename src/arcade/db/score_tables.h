/* The tops of the arcade's tables in the shape of local play's, for the end of a game and for
 * `prospector scores`. */
#ifndef PROSPECTOR_ARCADE_DB_SCORE_TABLES_H
#define PROSPECTOR_ARCADE_DB_SCORE_TABLES_H
#include "arcade/config.h"
#include "store/records/scores.h"

/* Returns the game's tables, not yet loaded, with the main one first. The caller frees them. */
ScoreTable *arcade_score_tables(const Arcade *arcade, const Game *game, size_t *count);
void arcade_score_table_load(const Arcade *arcade, ScoreTable *table);
/* Returns the place, from 1, of a row. Equal scores share one. */
int arcade_score_place(const Arcade *arcade, const ScoreTable *table, int row);
/* If the replay has not been kept, no file has this path. */
Path arcade_score_replay(const Arcade *arcade, const Score *score);
/* Puts the secret seed that a daily try was given in the settings. */
void arcade_score_seed(const Arcade *arcade, const Score *score, Settings *settings);

#endif
