/* The commands with which an owner manages the arcade, such as `prospector arcade ban`. */
#ifndef PROSPECTOR_ARCADE_ADMIN_ADMIN_H
#define PROSPECTOR_ARCADE_ADMIN_ADMIN_H
#include "arcade/config.h"
#include "replay/script.h"

#define ADMIN_USAGE "[COMMAND [WORD...]]"

enum { MAX_ADMIN_WORDS = 4 };

typedef struct {
    Arcade *arcade;         /* admin_run opens its database if the command needs it */
    Problem settings_fault; /* why the arcade's settings cannot be read, or empty */
    char **words;           /* the command's name, and then its operands */
    int count;
    bool with_scores;
    const char *account, *sshd_config; /* for `check`; `sshd_config` may be NULL */
    Text out;                          /* output, for the caller to print */
} AdminCommand;

/* Runs the command. It sets `problem` unless it returns STATUS_OK. */
Status admin_run(AdminCommand *command, Problem *problem);
/* Appends a line for each command, for --help. */
void admin_list_commands(Text *out);

#endif
