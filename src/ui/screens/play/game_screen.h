/* What every screen on which a game is steered has in common, whether the game runs here or on a
 * server: its table of commands, its hint line, and the turning of keys and clicks into steering.
 */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_GAME_SCREEN_H
#define PROSPECTOR_UI_SCREENS_PLAY_GAME_SCREEN_H

#include "ui/app.h"

enum { MAX_GAME_COMMANDS = 16 };

/* The first member of such a screen's own struct. */
typedef struct {
    Screen screen;
    int humans; /* the players at this keyboard; 0 for somebody who only watches */
    /* Receives each key and click that steers or fires. */
    void (*steer)(Screen *screen, Press press);

    /* The rest belongs to game_screen.c. */
    ScreenType type; /* a copy, as the commands differ from game to game */
    Command commands[MAX_GAME_COMMANDS];
    Phrase fire_label;
    bool has_nothing_to_fire;
    Phrase pause_key, fire_key, forfeit_key;
    Rect figure;     /* where the player's figure was last drawn */
    Action touching; /* what the button or finger that is down stands for */
} GameScreen;

/* Opens the screen as screen_open does, and makes its table of commands. `type` has none. */
void *game_screen_open(App *app, const ScreenType *type, size_t size, const Game *game);

/* Draws the game with its hint line, and notes where the figure is. */
void game_screen_draw(GameScreen *self, Presenter *presenter, const void *shown,
                      const void *settled, Canvas *canvas);

/* The action of a key that has just been pressed, or ACT_NOTHING. A click on the hint line arrives
 * as its key. The screen itself acts on ACT_PAUSE, ACT_HELP, ACT_MAP and ACT_FORFEIT. */
Action game_screen_action(const GameScreen *self, const Event *event);

/* Passes a key or a click to `steer`, if it is one that steers or fires. */
void game_screen_steer(GameScreen *self, const Event *event);

/* When the picture that the player was looking at during this event was drawn. */
Nanos game_screen_seen_at(const GameScreen *self, const Event *event);

#endif
