/* What the picture keeps in mind from frame to frame: the forecast, and what has been said. */
#ifndef PROSPECTOR_GAMES_PETE_DRAW_PICTURE_MEMORY_H
#define PROSPECTOR_GAMES_PETE_DRAW_PICTURE_MEMORY_H

#include "games/pete/draw/forecast.h"

typedef struct {
    uint32_t at; /* the clock, or 0 */
    Place place;
    uint16_t points;
    bool doubles;
} Gain;

typedef struct {
    Gain gain; /* the last */
    uint64_t score;
    uint16_t goodies_left;
    bool doubled;
    Forecast forecast;
    bool warning;          /* the mine will soon be lost */
    uint32_t square_at;    /* the clock when a square hole first stopped Pete here, or 0 */
    uint32_t last_find_at; /* the same for taking the last goodie */
} Outlook;

Outlook outlook_of(const View *view);
void pete_follow(const void *state, View *view);
void pete_note_frame(const void *state, Held held, View *view);

#endif
