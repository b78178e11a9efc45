/* How a game presents itself on the screens that all games share. None of it touches the rules. */
#ifndef PROSPECTOR_GAMES_GAME_INFO_H
#define PROSPECTOR_GAMES_GAME_INFO_H

#include "games/game.h"

enum { GUIDE_HEIGHT = 12, HIGH_SCORES = 5, LOGO_SHADES = 4, SUMMARY_FIGURES = 4 };

/* The result of a game for one seat. Only games that have no stages use it. */
typedef struct {
    const char *verdict; /* why it ended; NULL if nothing in the game says */
    int level;
    uint64_t cleared, deaths, found; /* in a match, a win counts as cleared */
    int lives_left;
    /* A second result for which a best is kept, besides the score, such as the most tiles dug in a
     * level. Higher is better, and 0 is none. */
    uint64_t extra_result;
    struct {
        const char *label;
        uint64_t value;
    } figures[SUMMARY_FIGURES];
} GameSummary;

/* One value that a game's menu offers for a setting. */
typedef struct {
    uint64_t value;
    const char *label, *help;
} MenuValue;

/* A setting that the player can change in the game's menu. */
typedef struct {
    int setting;
    const char *label;
    const char *help;        /* a sentence, for any value that has none of its own */
    const MenuValue *values; /* ends with a NULL label; or NULL for every number that is allowed */
} MenuSetting;

/* The picture at the top of a menu. A zeroed Poster is the game's usual one. */
typedef struct {
    const void *state; /* optional: a game under way, for the picture to follow if it can */
    int logo_rows;     /* the logo will be drawn over so many rows at the top */
    int x, y;          /* how far the picture has scrolled; draw_poster keeps these */
} Poster;

struct GameInfo {
    const char *title;
    const char *motto;    /* one line */
    const char *aim[3];   /* lines of up to 34 characters */
    const char *greeting; /* the scrolling text in the game's menu, which credits the original */
    const char *fire;     /* what the fire key does, in a word */
    /* Optional. Says whether the seat has anything to fire. Without it, fire always works. */
    bool (*can_fire)(const void *state, int seat);
    /* Optional. Returns a warning for the card that comes before a stage, or NULL. */
    const char *(*ready_warning)(const void *state);

    const char *own_keys; /* optional: the original's keys for up, down, left and right */
    bool diagonals;
    bool has_map;   /* the map key shows a map */
    int insights;   /* the highest value of ViewOptions.insight */
    bool held_fire; /* fire is held for long spells, so a tap is a burst if releases cannot be seen
                     */

    int bot_levels;                         /* how many levels a bot clears by default */
    const char *first_champion;             /* optional: the name beside first_scores */
    uint64_t first_scores[HIGH_SCORES];     /* the high scores before anyone has played */
    const char *(*verdict)(uint64_t score); /* optional: a comment on a final score */

    const char *score_name, *cleared_name, *finds_name; /* labels on the records screen */
    const char *score_unit;                             /* what a score of 1 is, such as "point" */
    /* Says how far a game got, as in "2 mines cleared". */
    Phrase (*describe_progress)(uint64_t cleared);
    /* Only a game that has no stages needs the next two. */
    const char *extra_result_name; /* the label of GameSummary.extra_result */
    GameSummary (*summarize)(const void *state, int seat);

    const Tune *tunes; /* TUNES of them */
    /* Optional. Says whether EXTRA_TUNE stands in for this effect's own tune. */
    bool (*uses_extra_tune)(const void *state, Effect effect);

    const MenuSetting *menu_settings; /* ends with a NULL label */
    Colour logo_shades[LOGO_SHADES];  /* from the top of the letters down */
    void (*draw_poster)(const Game *game, Poster *poster, Canvas *canvas, Rect area);
    /* Draws a page of the help screen's guide to the things in the game. */
    void (*draw_guide)(Canvas *canvas, Rect area, int page);
    int guide_pages; /* if more than one */
};

/* Gives the time that so many frames take, as duration_of writes it. */
Phrase frames_as_time(const Game *game, uint64_t frames, bool tenths);

/* Returns a counter that drives all flickering. It rises less than three times a second, and stays
 * at 0 in calm mode. */
unsigned flicker_count(const DisplayMode *display, Nanos time);

#endif
