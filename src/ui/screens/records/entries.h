/* What the Records screen lists: a game's high scores, bests, past games or totals, in words. */
#ifndef PROSPECTOR_UI_SCREENS_RECORDS_ENTRIES_H
#define PROSPECTOR_UI_SCREENS_RECORDS_ENTRIES_H

#include "store/records/records.h"
#include "store/records/scores.h"

/* An entry with no `title` has no replay. */
typedef struct {
    Phrase label, value;
    Phrase title, details; /* for the card and the panel */
    Colour ink;
    bool is_heading;
    char replay[RECORDING_ID_SIZE];
    const Best *best; /* if the entry is one; it points into the records */
} RecordEntry;

/* A zeroed RecordEntries is empty. */
typedef struct {
    RecordEntry *all;
    size_t count;
} RecordEntries;

void entries_add_scores(RecordEntries *entries, const ScoreTable *table);
void entries_add_bests(RecordEntries *entries, const Records *records);
void entries_add_past_games(RecordEntries *entries, const Records *records);
void entries_add_totals(RecordEntries *entries, const Records *records);
void entries_free(RecordEntries *entries);

#endif
