/* A parsed command line, and the functions with which a command reads its options. */
#ifndef PROSPECTOR_CLI_ARGUMENTS_H
#define PROSPECTOR_CLI_ARGUMENTS_H

#include "cli/command.h"

struct Arguments {
    const Subcommand *command;
    const Game *game;             /* the game, if the command is a game's name; or NULL */
    Presets settings;             /* the options that are games' settings */
    Presets shared;               /* the options that are preferences */
    Presets own;                  /* all the other options */
    Text imported, imported_size; /* the two settings that were made from a --map-file */
    bool imported_stdin; /* that file was standard input, so keys must come from the terminal */
    char **operands;
    int operand_count;
    bool wants_help, wants_version;
};

/* `command` and `game` must be set first. words[0] is skipped, as argv[0] is. */
bool arguments_parse(Arguments *arguments, int count, char **words, Problem *problem);
void arguments_free(Arguments *arguments);

/* Returns the last value given for an option, "" if it takes none, or NULL if it was not given. */
const char *option_text(const Arguments *arguments, const char *name);
/* Reads an option's number, and checks its range. If it was not given, *number is left alone. */
bool option_number(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                   uint64_t *number, Problem *problem);

#endif
