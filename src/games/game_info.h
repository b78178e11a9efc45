/* How a game presents itself on the screens that all games share. None of it touches the rules. */
#ifndef PROSPECTOR_GAMES_GAME_INFO_H
#define PROSPECTOR_GAMES_GAME_INFO_H

#include "games/game.h"

enum { POSTER_HEIGHT = 9, GUIDE_HEIGHT = 12, HIGH_SCORES = 5, SUMMARY_FIGURES = 4 };

/* How a game that has no stages has come out for a seat. */
typedef struct {
    const char *verdict; /* why it ended; NULL if nothing in the game says */
    int level;
    uint64_t cleared, deaths, found; /* in a match, a win counts as cleared */
    uint64_t feat;                   /* a second thing to keep a best for */
    struct {
        const char *label;
        uint64_t value;
    } figures[SUMMARY_FIGURES];
} GameSummary;

struct GameInfo {
    const char *title;
    const char *motto;    /* one line */
    const char *aim[3];   /* lines of up to 34 characters */
    const char *greeting; /* for the scroller; it credits the original */
    const char *fire;     /* what the fire key does, in a word */

    const char *own_keys; /* optional: the original's up, down, left and right */
    bool diagonals;
    bool has_map;        /* the map key shows one */
    const char *insight; /* optional: what ViewOptions.insight shows, in a few words */
    int insights;
    bool held_fire; /* fire is meant to stay on, so without key releases it toggles */

    int bot_levels;             /* how many a bot clears unless told otherwise */
    const char *first_champion; /* optional: who holds first_scores */
    uint64_t first_scores[HIGH_SCORES];
    const char *(*verdict)(uint64_t score); /* optional */

    const char *score_name, *cleared_name, *finds_name; /* for the records */
    /* These are for a game that has no stages. */
    const char *feat_name;
    GameSummary (*summarize)(const void *state, int seat);

    const Tune *(*tune)(const void *state, Effect effect); /* for any that the game makes */

    void (*draw_poster)(const Game *game, Canvas *canvas,
                        Rect area);                          /* POSTER_HEIGHT high, or more */
    void (*draw_guide)(Canvas *canvas, Rect area, int page); /* the things in the game, for help */
    int guide_pages;                                         /* if more than one */
};

/* The title in big letters where they fit, and in small ones where not. */
int logo_height(const Canvas *canvas, Rect area);
void draw_logo(Canvas *canvas, Rect area, int y, const char *title, const Colour shades[static 4]);

/* The view's hint at the left of a row and its caption at the right. */
void draw_footer(Canvas *canvas, Rect row, const View *view, Colour paper);

/* A label and its number, for status lines. Returns the column after them. */
int draw_counter(Canvas *canvas, int x, int y, const char *label, uint64_t value, int digits);

/* A count for whatever flickers. It goes up under three times a second, and never if calm. */
unsigned flicker_count(const DisplayMode *display, Nanos time);

#endif
