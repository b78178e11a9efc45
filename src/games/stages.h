/* Describes a game that is played in stages, one for each life or level. Results, records, ghosts,
 * the campaign and the editor use this. None of it is part of the rules. */
#ifndef PROSPECTOR_GAMES_STAGES_H
#define PROSPECTOR_GAMES_STAGES_H

#include "games/game.h"

/* How the present stage has gone so far. */
typedef struct {
    int level;
    uint64_t frames; /* the time played in this stage */
    uint64_t score;  /* the whole game's score, with any bonus that is still to be paid */
    int found, total;
    uint32_t spare_lives;
    bool cleared;
    const char *death;  /* the cause of death in a few words, or NULL */
    const char *advice; /* a sentence on how to avoid that death, or NULL */
} StageReport;

typedef enum { STAGE_LESSON, STAGE_PUZZLE } StageKind;

/* A lesson or a puzzle. Records and the command line know it by its kind and number, so those never
 * change once they are released, wherever it stands on the path. */
typedef struct {
    StageKind kind;
    int number;
    const char *file; /* a replay in data/ that has its settings, its words and its solution */
} CampaignStage;

enum { CHAPTER_LENGTH = 8, MAX_CAMPAIGN_STAGES = 64 };

/* Lessons and puzzles on one path. Each CHAPTER_LENGTH of them make a chapter. */
typedef struct {
    const CampaignStage *stages;
    int stage_count;
    const char *const *chapter_names;
    const char *ending; /* what the player reads once every stage is solved */
} Campaign;

typedef struct EditorInfo EditorInfo;

struct StageHooks {
    const char *noun; /* the game's word for a stage, such as "mine" */
    StageReport (*report)(const void *state);
    /* Changes a game's settings to those of one that begins with this stage. */
    void (*isolate)(const void *state, Settings *settings);
    /* Returns true only if no controls could clear the stage any more. */
    bool (*is_lost)(const void *state);
    /* Returns the controls to hold next, so as to lose the life soon. */
    Held (*forfeit)(const void *state);
    /* Draws a small map of the whole stage, at any width, in an area of `map_height` rows. */
    void (*draw_map)(const void *state, Canvas *canvas, Rect area);
    int map_height;
    const Campaign *campaign;      /* optional */
    const EditorInfo *editor_info; /* optional */
};

/* A key hurries the pause between stages only after this many frames of it. An earlier key was
 * meant for play. */
enum { HURRY_FROM = 15 };

#endif
