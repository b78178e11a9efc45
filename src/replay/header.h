/* The settings at the top of a replay, joined with those from the command line.
 *
 * They may come in any order, so until `game` is seen or play begins, each is tried on every game.
 */
#ifndef PROSPECTOR_REPLAY_HEADER_H
#define PROSPECTOR_REPLAY_HEADER_H

#include "games/game.h"

/* A setting that was given on the command line. */
typedef struct {
    const char *name, *value;
} Preset;

typedef struct {
    const Game *game; /* NULL unless chosen */
    Preset *items;
    size_t count;
} Presets;

/* The settings so far, as one of the games would take them. */
typedef struct {
    Settings settings;
    bool preset[MAX_SETTINGS];
    int places_preset, places_read;
    Text rows; /* the rows so far of the setting whose index is rows_setting */
    int rows_setting;
    bool refused;
    uint64_t refused_line; /* 0 if it was a preset */
    Problem problem;
} PendingSettings;

typedef struct {
    const Presets *presets;
    bool has_text_map;
    int named; /* an index of games, or -1 */
    PendingSettings pending[MAX_GAMES];
} Header;

/* The header must be zeroed or in use. */
void header_start(Header *header, const Presets *presets);
void header_free(Header *header);

/* When these fail, *line is the line at fault, which may be an earlier one. */
bool header_name_game(Header *header, const char *name, uint64_t *line, Problem *problem);
bool header_set(Header *header, const char *name, const char *value, uint64_t *line,
                Problem *problem);
/* Adds a row of a text map. */
bool header_add_map_row(Header *header, const char *row, uint64_t *line, Problem *problem);
/* The header owns the settings' rows, which last until it is started again or freed. */
bool header_finish(Header *header, Settings *settings, uint64_t *line, Problem *problem);

/* Applies presets to the settings of a known game. */
bool presets_apply(const Presets *presets, Settings *settings, Problem *problem);

#endif
