/* All that the rest of the program knows about a game.
 *
 * A state is one block of memory with no pointers in it: free() ends it, and copying its bytes
 * copies the game. Seats count from 0 here, and from 1 wherever users see them. */
#ifndef PROSPECTOR_GAMES_GAME_H
#define PROSPECTOR_GAMES_GAME_H

#include "base/clock.h"
#include "base/progress.h"
#include "games/controls.h"
#include "games/settings.h"
#include "games/sound.h"
#include "games/view.h"
#include "gfx/canvas.h"

/* Every screen of every game fits this. */
enum { LEAST_WIDTH = 40, LEAST_HEIGHT = 14 };

/* These bits of Outcome.events say what happened in the last frame. */
enum { GAME_EVENT_FRESH_START = 1, GAME_EVENT_DEATH = 2, GAME_EVENT_LEVEL_DONE = 4 };

/* How a game stands for one seat, after its latest frame. */
typedef struct {
    uint64_t frame, score;
    int level;
    bool over;
    bool won;       /* this seat or its team has won the match */
    bool interlude; /* the game is between lives or levels, and controls do nothing */
    unsigned events;
    Sound sound;
    int linger_ms; /* how long the animation of a turn takes */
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

/* How well a bot plays. There are two more levels between easy and normal, and two more between
 * normal and hard. */
typedef enum { SKILL_NONE, SKILL_EASY, SKILL_NORMAL = 4, SKILL_HARD = 7 } Skill;

/* A bot reads states and writes controls. Its effort is counted in steps, never in seconds. */
typedef struct {
    void *(*create)(const void *state, int seat, Skill skill);
    /* Optional. Plans for about a millisecond, and says whether act would now answer at once. */
    bool (*think)(void *bot, const void *state);
    /* Optional. Spends so many units of effort on finding a faster way to finish the present stage.
     * Call it only before the bot's first act in that stage. */
    void (*improve)(void *bot, const void *state, uint64_t effort,
                    const ProgressCallback *on_progress);
    Held (*act)(void *bot, const void *state);
    /* Returns a bot that will play on exactly as this one does. */
    void *(*copy)(const void *bot);
    void (*destroy)(void *bot);
    /* Optional. It is called after act, and says whether the bot has no move left. */
    bool (*gives_up)(const void *bot);
} Bot;

typedef enum {
    RANKED_BY_SCORE,  /* the game has high-score tables */
    RANKED_BY_WINNER, /* the players fight each other */
} Ranking;

enum { OBSERVED_FIGURES = 8 };

/* Turns a state into a grid and a few numbers, for programs that play the game. It shows a seat no
 * more than its player could see. */
typedef struct {
    int rows, columns;
    const char *legend;  /* a character for each value in the grid */
    const char *figures; /* the names of the numbers, separated by spaces */
    void (*observe)(const void *state, int seat, uint8_t *grid, int32_t *figures);
} Observer;

/* An option on the command line. */
typedef struct {
    const char *name;
    const char *argument; /* NULL for a flag */
    const char *help;
} Option;

enum { MAX_GAME_COMMAND_OPTIONS = 8 };

typedef struct {
    const Game *game;
    /* The values are in the order of the command's options. One that was not given is NULL. */
    const char *values[MAX_GAME_COMMAND_OPTIONS];
    int columns, rows; /* the terminal's size, or 0 if the output goes elsewhere */
} GameCommandCall;

/* A command that belongs to one game. The command line offers it without knowing the game. */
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
    bool allows_for_lag; /* the state is small enough to rewind for each key that comes late */
    Ranking ranking;
    /* Optional. The variant is one value of one setting. It has its own high-score tables, and is
     * used for the daily game. Other values of that setting, except 0, are not ranked. */
    struct {
        const char *name;
        int setting;
        uint64_t value;
    } variant;
    int daily_frames; /* if not 0, the frame at which a daily game ends, unless it is the variant */

    const Setting *settings; /* indexed as Settings.values is */
    int setting_count;
    int seats_setting; /* the setting that holds the number of seats; 0 if there is only one */
    bool (*accepts)(const Settings *settings, Problem *problem); /* optional */
    /* Optional. Checks a map that is drawn among the settings, and on failure sets *line to the
     * line at fault. A game without this function refuses any drawing. */
    bool (*accepts_text_map)(const Settings *settings, uint64_t *line, Problem *problem);

    void *(*create)(const Settings *settings);
    size_t (*size)(const void *state);
    /* Plays one frame. Returns false if the game was already over, so that the frame did not
     * count. */
    bool (*step)(void *state, Controls controls);
    /* Optional. Says whether the next frame would act on this direction. A tapped key is held until
     * it would. */
    bool (*acts_on)(const void *state, int seat, Held held);
    /* Optional. Says whether the next frame would start a move into a known danger, if `held` were
     * held for that move and `then` after it. Keep-going movement stops short of such a move. */
    bool (*leads_into_danger)(const void *state, Held held, Held then);
    uint64_t (*hash)(const void *state);
    const StateKey *keys; /* ends with a NULL name */
    Outcome (*outcome)(const void *state, int seat);

    void (*follow)(const void *state, View *view); /* optional; moves the camera on a frame */
    /* Optional. It is called for each frame once that is final, with the controls that were
     * held. */
    void (*note_frame)(const void *state, Held held, View *view);
    void (*draw)(const void *state, const View *view, Canvas *canvas);
    /* Optional. Says whether every figure stands still in the next frame. In text, such a frame
     * gets no picture of its own. */
    bool (*is_still_next_frame)(const void *state);
    const Observer *observer;
    const GameInfo *info;
    const StageHooks *stages;       /* optional; it needs a bot */
    const Bot *bot;                 /* optional */
    const GameCommand *own_command; /* optional */
};

enum { MAX_GAMES = 8 };

/* The list of games ends with NULL. The first game is the default. */
extern const Game *const games[];

/* Returns NULL, and sets the problem, if no game has this name. */
const Game *game_find(const char *name, Problem *problem);
/* Returns the first game that has several seats. A match plays it unless another is named. */
const Game *default_match_game(void);
int game_seats(const Settings *settings);

/* Returns a copy of the state, which the caller must free(). */
void *game_copy(const Game *game, const void *state);
/* Moves the view's camera on by one frame. */
void game_follow(const Game *game, const void *state, View *view);

#endif
