/* The viewer's one line: its speed, the time, a progress bar and the controls being held. */
#ifndef PROSPECTOR_UI_SCREENS_VIEWER_BAR_H
#define PROSPECTOR_UI_SCREENS_VIEWER_BAR_H

#include "present/playback.h"

/* `status` is a few characters, such as "► 2x". */
void viewer_bar_draw(Canvas *canvas, const Playback *playback, const char *status,
                     const char *hint);

/* Puts a question in the bar's place. */
void viewer_bar_ask(Canvas *canvas, const char *question, const char *answer);

#endif
