/* The game that the bot plays behind the main menu's logo. */
#ifndef PROSPECTOR_UI_SCREENS_MENUS_BACKDROP_H
#define PROSPECTOR_UI_SCREENS_MENUS_BACKDROP_H

#include "present/demo.h"
#include "ui/app.h"

/* A zeroed Backdrop shows the game's still picture. */
typedef struct {
    Demo demo;
    Poster poster;
    Nanos due; /* when the next frames are run */
} Backdrop;

/* Starts a game, which stands still until backdrop_advance is called. */
void backdrop_start(Backdrop *backdrop, const Game *game, Nanos now);
/* Runs the next few frames, and starts another game when this one is over. */
void backdrop_advance(Backdrop *backdrop, Nanos now);
void backdrop_stop(Backdrop *backdrop);

#endif
