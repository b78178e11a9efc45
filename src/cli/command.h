/* What the command line needs to know about a command, such as `prospector export`. Each file in
 * commands/ fills in one or more of these. */
#ifndef PROSPECTOR_CLI_COMMAND_H
#define PROSPECTOR_CLI_COMMAND_H

#include "games/game.h"
#include "prefs/preferences.h"
#include "replay/script.h"

/* The sets of options that a command can take besides its own. */
enum {
    TAKES_DISPLAY = OPTIONS_DISPLAY,
    TAKES_PLAY = OPTIONS_PLAY,
    TAKES_BOTS = OPTIONS_MATCH,
    TAKES_SETTINGS = 8, /* the games' settings, such as --seed */
    TAKES_MATCH = 16    /* limits TAKES_SETTINGS to the games that have several players */
};

typedef struct Arguments Arguments;

typedef struct {
    const char *name, *operands, *summary, *example; /* as --help shows them */
    int least, most;                                 /* how many operands it takes */
    unsigned takes;                                  /* TAKES_ flags */
    const Option *options; /* its own options, ending with a NULL name; or NULL */
    Status (*run)(const Arguments *arguments);
    const Game *owner;           /* the game that supplies the command, or NULL */
    const Option *stage_options; /* more options, offered only if the game has stages */
    void (*explain)(Text *out);  /* adds a list of its first operands to --help; may be NULL */
    bool defaults_to_stdin;      /* with no operand, it reads a replay from standard input */
} Subcommand;

#endif
