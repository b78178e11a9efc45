/* prospector arcade: receives a visitor to a public SSH host, or runs one of its owner's commands.
 */
#include "arcade/admin/admin.h"
#include "arcade/db/logs.h"
#include "arcade/db/open.h"
#include "arcade/login.h"
#include "base/optional_libraries.h"
#include "cli/app_setup.h"
#include "cli/arguments.h"
#include "cli/command_list.h"
#include "cli/io/print.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#define USUAL_ACCOUNT "play"

static App *make_app(Problem *problem)
{
    return prepare_app(&(Arguments){0}, problem);
}

/* `check` is run by root, but must look at the files in the arcade account's home. */
static void look_from_home_of(const char *account)
{
    const struct passwd *user = getpwnam(account);
    if (!user || user->pw_uid == getuid())
        return;
    setenv("HOME", user->pw_dir, true);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
}

static Status receive_visitor(const char *config)
{
    Arcade arcade;
    Problem problem;
    if (!arcade_load_for_visit(&arcade, config, &problem))
        return refuse(&problem);
    if (*problem.text)
        arcade_log(&arcade, "%s", problem.text);
    if (!arcade_open(&arcade, ARCADE_TO_WRITE, &problem))
        return finish_command(NULL, STATUS_FAILED, &problem);
    Status status = arcade_login(&arcade, make_app);
    arcade_close(&arcade);
    return status;
}

static Status run(const Arguments *arguments)
{
    Arcade arcade;
    Problem problem;
    if (!library_is_built_in(LIBRARY_SQLITE, &problem))
        return refuse(&problem);
    if (arguments->operand_count == 0)
        return receive_visitor(option_text(arguments, "config"));
    const char *account = option_text(arguments, "account");
    AdminCommand admin = {&arcade,
                          .words = arguments->operands,
                          .count = arguments->operand_count,
                          .with_scores = option_text(arguments, "scores"),
                          .account = account ? account : USUAL_ACCOUNT,
                          .sshd_config = option_text(arguments, "sshd-config")};
    if (strcasecmp(admin.words[0], "check") == 0)
        look_from_home_of(admin.account);
    if (!arcade_load(&arcade, option_text(arguments, "config"), &problem))
        admin.settings_fault = problem;
    Status status = admin_run(&admin, &problem);
    print_text(&admin.out);
    text_free(&admin.out);
    fflush(stdout);
    return finish_command(NULL, status, &problem);
}

const Subcommand arcade_command = {
    "arcade",
    ADMIN_USAGE,
    "Runs a public games host over SSH, or administers it",
    "prospector arcade ban mallet --scores",
    .most = MAX_ADMIN_WORDS,
    .options =
        (const Option[]){
            {"config", "FILE",
             "read the arcade's settings from this file (default ~/.config/prospector/arcade)"},
            {"scores", NULL, "with ban, also remove the player's scores"},
            {"account", "NAME",
             "with check, the Unix account that runs the arcade (default " USUAL_ACCOUNT ")"},
            {"sshd-config", "FILE",
             "with check, read this file instead of sshd's usual configuration"},
            {0}},
    .run = run,
    .explain = admin_list_commands,
};
