/* The lines in which a high-score table is shown. */
#ifndef PROSPECTOR_UI_SCREENS_RECORDS_SCORE_TABLE_H
#define PROSPECTOR_UI_SCREENS_RECORDS_SCORE_TABLE_H

#include "store/records/scores.h"

/* Whether a score is one of the original game's, which a table starts with. It has no replay. */
bool score_is_original(const Score *score);
/* The rank, the name and the points, in columns. The original's scores are marked as such. */
Phrase score_line(const ScoreTable *table, int rank);
Colour score_ink(const ScoreTable *table, int rank);

#endif
