/* The program's commands, their options, and what they share. */
#ifndef PROSPECTOR_CLI_COMMANDS_H
#define PROSPECTOR_CLI_COMMANDS_H

#include "replay/script.h"
#include "ui/app.h"

#define PASSWORD_VARIABLE "PROSPECTOR_PASSWORD"

/* Sets of options that several commands take. */
enum {
    TAKES_LOOK = OPTIONS_DISPLAY,
    TAKES_KEYS = OPTIONS_PLAY,
    TAKES_BOTS = OPTIONS_MATCH,
    TAKES_SETTINGS = 8,
    TAKES_MATCH = 16 /* of the settings, only those of games with several seats */
};

typedef struct Arguments Arguments;

typedef struct {
    const char *name, *operands, *summary, *example;
    int least, most; /* operands */
    unsigned takes;
    const Option *options; /* its own; ends with a NULL name */
    Status (*run)(const Arguments *arguments);
    const Game *owner;           /* if it is a game's tool */
    const Option *stage_options; /* more, if the game has stages */
    void (*explain)(Text *out);  /* optional: more for --help */
} Subcommand;

struct Arguments {
    const Subcommand *command;
    const Game *game; /* if the command is a game's name */
    Presets settings;
    Presets shared; /* the options of the other sets */
    Presets own;
    Text imported, imported_size; /* what an option's file came to */
    bool imported_stdin; /* that file was standard input, so keys must come from the terminal */
    char **operands;
    int operand_count;
    bool wants_help, wants_version;
};

extern const Subcommand title_command, game_command, resume_command, replay_command, watch_command,
    export_command, auto_command, referee_command, edit_command, scores_command, serve_command,
    join_command, arcade_command;

enum { MAX_COMMANDS = 32 };

typedef struct {
    Subcommand all[MAX_COMMANDS];
    int count;
} CommandList;

/* Lists every command that has a name, apart from the games themselves. */
CommandList list_commands(void);
/* Returns the command with this name, or NULL with a problem. If the name is a game's, *game is set
 * to that game, and otherwise to NULL. */
const Subcommand *find_command(const CommandList *commands, const char *name, const Game **game,
                               Problem *problem);

/* arguments.c */
bool arguments_parse(Arguments *arguments, int count, char **words, Problem *problem);
void arguments_free(Arguments *arguments);

/* The last value given, "" for a flag, or NULL. */
const char *option_text(const Arguments *arguments, const char *name);

/* Leaves *number alone if the option is not given. */
bool option_number(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                   uint64_t *number, Problem *problem);

/* tool.c */
Subcommand subcommand_for_game_command(const Game *game);

/* replay.c */
void hint_if_ssh_lacks_terminal(void);

/* shared.c */
bool suits_daily(const Arguments *arguments, Problem *problem);
Status refuse(const Problem *problem);
bool apply_options(const Arguments *arguments, Preferences *preferences, Problem *problem);

/* An app with the settings file and the options applied, or NULL. Its terminal is not yet open. */
App *prepare_app(const Arguments *arguments, Problem *problem);

/* Closes the app, if there is one, and only then says what went wrong. Returns the status. */
Status conclude(App *app, Status status, const Problem *problem);

/* "-" is standard input, and *name is then changed to say so. -1 on failure. */
int open_replay(const char **name, Problem *problem);
/* The file is not emptied here, as it must stay whole until there is a frame to write. */
int open_record_file(const char *path, Problem *problem);
/* The first line of --password-file, or else a variable. A command line is there for anyone to
 * read. */
bool read_password(const Arguments *arguments, Text *password, Problem *problem);

/* Writes the text to standard output's buffer, and empties it. */
void print_text(Text *text);

#endif
