/* All that the rest of the program knows about a game.
 *
 * A state is one block of memory with no pointers in it: free() ends it, and copying its bytes
 * copies the game. Seats count from 0 here, and from 1 wherever users see them. */
#ifndef PROSPECTOR_GAMES_GAME_H
#define PROSPECTOR_GAMES_GAME_H

#include "base/clock.h"
#include "games/controls.h"
#include "games/settings.h"
#include "games/sound.h"
#include "games/view.h"
#include "gfx/canvas.h"

/* Every screen of every game fits this. */
enum { LEAST_WIDTH = 40, LEAST_HEIGHT = 23 };

/* What happened in the last frame. */
enum { EVENT_FRESH_START = 1, EVENT_DEATH = 2, EVENT_LEVEL_DONE = 4 };

typedef struct {
    uint64_t frame, score;
    int level;
    bool over;
    bool won;       /* a match, by this seat or its team */
    bool interlude; /* between lives or levels, when controls do nothing */
    unsigned events;
    Sound sound;
    int linger_ms; /* how long a turn's picture takes to play out */
} Outcome;

typedef enum { KEY_PLAIN, KEY_IN_SUMMARY, KEY_ON_REQUEST /* too long for a bare `show` */ } KeyUse;

/* A key of the state, as `show` prints it. */
typedef struct {
    const char *name;
    void (*write)(const void *state, Text *json);
    KeyUse use;
    void (*write_seat)(const void *state, int seat, Text *json); /* if KEY_ON_REQUEST */
} StateKey;

/* Defines the writer of a key that is just a field of the state. */
#define NUMBER_KEY(State, writer, field)                                                           \
    static void writer(const void *state, Text *json)                                              \
    {                                                                                              \
        json_number(json, (int64_t)((const State *)state)->field);                                 \
    }

/* The rungs of a ladder, with two more between each pair of these. */
typedef enum { SKILL_NONE, SKILL_EASY, SKILL_NORMAL = 4, SKILL_HARD = 7 } Skill;

/* A bot reads states and writes controls. Its effort is counted in steps, never in seconds. */
typedef struct {
    void *(*create)(const void *state, int seat, Skill skill);
    /* Optional. Plans for about a millisecond, and says whether act would now answer at once. */
    bool (*think)(void *bot, const void *state);
    Held (*act)(void *bot, const void *state);
    void (*destroy)(void *bot);
    bool (*gives_up)(const void *bot); /* optional; after act, whether it has no move left */
} Bot;

typedef enum {
    RANKED_BY_SCORE,  /* it has high-score tables */
    RANKED_BY_WINNER, /* its seats fight each other */
} Ranking;

enum { OBSERVED_FIGURES = 8 };

typedef struct {
    int rows, columns;
    const char *legend;  /* a character for each value in the grid */
    const char *figures; /* their names, parted by spaces */
    void (*observe)(const void *state, int seat, uint8_t *grid, int32_t *figures);
} Observer;

typedef struct {
    const char *name;
    const char *argument; /* NULL for a flag */
    const char *help;
} Option;

enum { MAX_GAME_COMMAND_OPTIONS = 8 };

typedef struct {
    const Game *game;
    const char *values[MAX_GAME_COMMAND_OPTIONS]; /* in the order of the tool's options; NULL if not
                                                     given */
    int columns, rows; /* of the terminal, or 0 if output goes elsewhere */
} GameCommandCall;

typedef struct {
    const char *name, *summary, *example;
    const Option *options; /* ends with a NULL name */
    bool (*run)(const GameCommandCall *call, Text *out, Problem *problem);
} GameCommand;

typedef struct GameInfo GameInfo;
typedef struct StageHooks StageHooks;

struct Game {
    const char *name;
    int newest_format;
    Nanos frame_time; /* if turn-based, the pace at which replays are shown */
    bool turn_based;
    bool allows_for_lag; /* its state is small enough to go back for each late key */
    Ranking ranking;
    /* Optional. A way of playing that has tables of its own, and is the daily game. Other values
     * of its setting, but for 0, are not ranked. */
    struct {
        const char *name;
        int setting;
        uint64_t value;
    } variant;
    int daily_frames; /* if not 0, a daily game that is not the variant ends here */

    const Setting *settings; /* indexed as Settings.values is */
    int setting_count;
    int seats_setting; /* which of them says how many seats there are; 0 for a game with one */
    bool (*accepts)(const Settings *settings, Problem *problem); /* optional */
    /* Optional; without it the game takes no drawing. On failure *line is the one at fault. */
    bool (*accepts_text_map)(const Settings *settings, uint64_t *line, Problem *problem);

    void *(*create)(const Settings *settings);
    size_t (*size)(const void *state);
    /* False if the game was already over, so that the frame did not count. */
    bool (*step)(void *state, Controls controls);
    /* Optional. Whether the next frame would act on this direction; a tap is held until then. */
    bool (*acts_on)(const void *state, int seat, Held held);
    uint64_t (*hash)(const void *state);
    const StateKey *keys; /* ends with a NULL name */
    Outcome (*outcome)(const void *state, int seat);

    void (*follow)(const void *state, View *view); /* optional; moves the camera on a frame */
    /* Optional. Sees each frame once it is final, with what was held in it. */
    void (*note_frame)(const void *state, Held held, View *view);
    void (*draw)(const void *state, const View *view, Canvas *canvas);
    const Observer *observer;
    const GameInfo *info;
    const StageHooks *stages;       /* optional; it needs a bot */
    const Bot *bot;                 /* optional */
    const GameCommand *own_command; /* optional */
};

enum { MAX_GAMES = 8 };

/* Ends with NULL. The first is the default. */
extern const Game *const games[];

/* NULL, with the problem explained, if there is no such game. */
const Game *game_find(const char *name, Problem *problem);
/* The first game with several seats: what a match plays unless it names another. */
const Game *default_match_game(void);
int game_seats(const Settings *settings);

void *game_copy(const Game *game, const void *state);
void game_follow(const Game *game, const void *state, View *view);

#endif
