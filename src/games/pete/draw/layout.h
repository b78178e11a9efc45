/* Shares a window of any size between the mine, the status line, the map and the panel. */
#ifndef PROSPECTOR_GAMES_PETE_DRAW_LAYOUT_H
#define PROSPECTOR_GAMES_PETE_DRAW_LAYOUT_H

#include "games/pete/draw/picture.h"

/* A part that there is no room for is empty. */
typedef struct {
    Scale scale;
    Rect window; /* shows the mine */
    Rect frame;  /* the window, and the column on each side that points to goodies */
    Rect status, keys;
    Rect map;
    bool map_is_in_sky; /* it lies over the window, and has no heading */
    Rect panel;
} PictureLayout;

PictureLayout lay_out_picture(const Canvas *canvas, const ViewOptions *options);

/* status.c */
void draw_status(Canvas *canvas, const PictureLayout *layout, const Pete *game, const View *view);

/* notices.c. `settled` is the last state that a late key can no longer change. */
void draw_notices(const MineViewport *viewport, const PictureLayout *layout, const Pete *settled,
                  const View *view);

/* panel.c */
void draw_panel(Canvas *canvas, const PictureLayout *layout, const Pete *game, const View *view);

#endif
