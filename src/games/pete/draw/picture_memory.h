/* What Pete's picture remembers between frames: the flood forecast, and when its messages began. */
#ifndef PROSPECTOR_GAMES_PETE_DRAW_PICTURE_MEMORY_H
#define PROSPECTOR_GAMES_PETE_DRAW_PICTURE_MEMORY_H

#include "games/pete/draw/forecast.h"

#include <string.h>

/* Points that were just scored, which are drawn rising from where they were won. */
typedef struct {
    uint32_t at; /* the mine's clock when they were scored, or 0 if none have been */
    Place place;
    uint16_t points;
    bool doubles; /* the goodie was the x2 */
} Gain;

typedef struct {
    Gain gain;      /* the latest points */
    uint64_t score; /* this and the next two are from the frame before, to notice changes */
    uint16_t goodies_left;
    bool doubled;
    int8_t camera_lead; /* how many quarter cells below Pete a low window looks; see camera.c */
    Forecast forecast;
    bool warning; /* the mine will soon be lost */
    /* Pete may not dig a cell that would complete a hole of two cells by two. This is the clock
     * when that rule first stopped him in this mine, or 0. */
    uint32_t square_refused_at;
    uint32_t last_find_at; /* the clock when Pete took the last goodie, or 0 */
} PictureMemory;

static inline PictureMemory picture_memory_of(const View *view)
{
    PictureMemory memory;
    memcpy(&memory, view->camera.memory, sizeof memory);
    return memory;
}

/* These two are Pete's Game.follow and Game.note_frame. */
void pete_follow(const void *state, View *view);
void pete_note_frame(const void *state, Held held, View *view);

#endif
