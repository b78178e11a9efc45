/* Lets the player take the controls at some frame of a replay, as practice. */
#ifndef PROSPECTOR_UI_SCREENS_WATCH_TAKE_OVER_H
#define PROSPECTOR_UI_SCREENS_WATCH_TAKE_OVER_H

#include "present/playback.h"
#include "ui/app.h"

/* This is meant for ViewerOptions.take_over. */
void take_over_replay(Screen *viewer, const Playback *playback);

#endif
