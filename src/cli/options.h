/* The options that a command takes, gathered from its own list, the games' settings and the table
 * of preferences. Parsing, --help and shell completion all use this one list. */
#ifndef PROSPECTOR_CLI_OPTIONS_H
#define PROSPECTOR_CLI_OPTIONS_H

#include "cli/command.h"

enum { MAX_OPTIONS = 24 + 2 * PREFERENCES + MAX_GAMES * MAX_SETTINGS };

typedef enum { FROM_COMMAND, FROM_GAME, FROM_PREFERENCES, FROM_PROGRAM } OptionSource;

typedef struct {
    Option option; /* its help is NULL if it is only another spelling */
    OptionSource source;
    const Game *game;       /* the game whose own setting it is, or NULL */
    const Setting *setting; /* the game's setting whose value it takes, or NULL */
    bool is_unlisted;       /* it is accepted, as it once was, but does nothing in this command */
} ListedOption;

typedef struct {
    ListedOption entries[MAX_OPTIONS];
    const char *names[MAX_OPTIONS + 1]; /* of the entries; ends with NULL */
    int count;
} OptionList;

/* `game` is the game that the command names, as in `prospector pete`, or NULL. */
void list_options(const Subcommand *command, const Game *game, OptionList *list);
/* An abbreviation keeps its meaning when a later release adds an option that begins the same way.
 * Returns the entry that the first `length` bytes of `name` stood for in a release, or -1. */
int released_meaning(const OptionList *list, const char *name, size_t length);

#endif
