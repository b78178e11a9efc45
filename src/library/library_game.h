/* What the library's files share: the inside of a prospector_game, and the handling of memory that
 * runs out. The core does not return when that happens, so each public function that may allocate
 * does its work through catch_out_of_memory. */
#ifndef PROSPECTOR_LIBRARY_LIBRARY_GAME_H
#define PROSPECTOR_LIBRARY_LIBRARY_GAME_H

#include "gfx/flat_picture.h"
#include "library/prospector.h"
#include "present/presenter.h"
#include "replay/run.h"

/* What is needed to draw a game. It is allocated when the first picture is asked for. */
enum { WINDOW_COLUMNS = 80, WINDOW_ROWS = 24, RGB_BYTES = 3 };
enum { PIXEL_COLUMNS = WINDOW_COLUMNS * LETTER_WIDTH, PIXEL_ROWS = WINDOW_ROWS * LETTER_HEIGHT };

typedef struct {
    Canvas canvas;
    SpriteLayer sprite_layer;
    FlatPicture picture;
    uint8_t rgb[PIXEL_ROWS][PIXEL_COLUMNS][RGB_BYTES]; /* the picture as the caller gets it */
    Presenter presenter;
} Renderer;

struct prospector_game {
    Run run;
    Recorder recorder;
    int status;    /* this and the next are kept, because a step would otherwise ask three times */
    int64_t score; /* of seat 0 */
    Renderer *renderer;
    Text replay, shown; /* the texts that were last returned */
    bool is_broken;     /* memory ran out in the middle of a change */
};

/* Calls `work`, and returns false if memory ran out. What it had allocated by then may leak. */
bool catch_out_of_memory(void (*work)(prospector_game *game, void *context), prospector_game *game,
                         void *context);

/* Updates the status and the score. Call it whenever the state has changed. */
static inline void note_outcome(prospector_game *game)
{
    Outcome outcome = run_outcome(&game->run, 0);
    game->score = (int64_t)outcome.score;
    if (outcome.over || game->run.ended)
        game->status = PROSPECTOR_OVER;
    else
        game->status = outcome.interlude ? PROSPECTOR_BETWEEN : PROSPECTOR_PLAYING;
}

static inline bool has_seat(const prospector_game *game, int seat)
{
    return seat >= 0 && seat < game->run.seats;
}

#endif
