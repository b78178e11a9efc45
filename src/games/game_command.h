/* A command that belongs to one game. The command line offers it without knowing the game. */
#ifndef PROSPECTOR_GAMES_GAME_COMMAND_H
#define PROSPECTOR_GAMES_GAME_COMMAND_H

#include "games/settings.h"

typedef struct {
    const char *name;
    const char *argument; /* NULL for a flag */
    const char *help;
} Option;

enum { MAX_GAME_COMMAND_OPTIONS = 8 };

typedef struct {
    const Game *game;
    const char *values[MAX_GAME_COMMAND_OPTIONS]; /* in the order of the tool's options; NULL if not
                                                     given */
    int columns, rows; /* of the terminal, or 0 if output goes elsewhere */
} GameCommandCall;

typedef struct {
    const char *name, *summary, *example;
    const Option *options; /* ends with a NULL name */
    bool (*run)(const GameCommandCall *call, Text *out, Problem *problem);
} GameCommand;

#endif
