/* What a game that is played in stages, one for each life or level, tells of them. Results,
 * records, ghosts and lessons rest on this. None of it is part of the rules. */
#ifndef PROSPECTOR_GAMES_STAGES_H
#define PROSPECTOR_GAMES_STAGES_H

#include "games/game.h"

typedef struct {
    int level;
    uint64_t frames; /* of play */
    uint64_t score;  /* of the whole game, with any bonus that is still to be paid */
    int found, total;
    bool cleared;
    const char *death; /* a few words, or NULL */
} StageReport;

typedef struct {
    const char *title;
    const char *aim[3]; /* lines of up to 34 characters */
    const char *tip;    /* stays on screen; up to 38 */
    const char *replay; /* its settings */
    uint64_t par;       /* of a puzzle: the frames that a known solution takes */
} Lesson;

typedef struct {
    char symbol; /* in the file */
    const char *name;
    uint32_t glyph;
    Style style;
    int side; /* it paints a square of so many cells */
} Brush;

typedef struct {
    int rows;
    const Brush *brushes; /* the first is what an untouched cell holds */
    int brush_count;
    char (*blank)(int column, int row);
    int start_column, start_row;
} EditorInfo;

struct StageHooks {
    const char *noun; /* as "mine" */
    StageReport (*report)(const void *state);
    /* Changes a game's settings to those of one that begins with this stage. */
    void (*isolate)(const void *state, Settings *settings);
    /* True only if no controls could clear it. */
    bool (*is_lost)(const void *state);
    /* What to hold next, so as to lose the life soon. */
    Held (*forfeit)(const void *state);
    const Lesson *lessons;
    int lesson_count;
    const Lesson *puzzles;
    int puzzle_count;
    const EditorInfo *editor_info; /* optional */
};

/* How many frames into an interlude a key starts to hurry it. Before that it was meant for play. */
enum { HURRY_FROM = 15 };

#endif
