/* The table of admin commands, and the ones that only print. */
#include "arcade/admin/admin.h"

#include "arcade/admin/members.h"
#include "arcade/admin/remove_scores.h"
#include "arcade/admin/setup_check.h"
#include "arcade/db/logs.h"
#include "arcade/db/visitor_slots.h"
#include "arcade/site/site.h"
#include "base/numbers.h"
#include "base/words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LOG_READ_LIMIT = 64 * 1024 * 1024 };

static bool print_log(AdminCommand *command, Problem *problem)
{
    Path path = arcade_log_path(command->arcade);
    return read_file(path.text, LOG_READ_LIMIT, &command->out) || errno == ENOENT ||
           problem_set(problem, "%s: %s", path.text, strerror(errno));
}

static bool print_visitors(AdminCommand *command, Problem *problem)
{
    size_t count;
    VisitorStatus *all = connected_visitors(command->arcade, &count);
    (void)problem;
    for (const VisitorStatus *one = all; one < all + count; one++)
        text_printf(&command->out, "%-12s %-8s %4lldm %-15s %s\n", one->name, one->doing,
                    one->since ? (long long)(time(NULL) - one->since) / 60 : 0, one->address,
                    one->fingerprint);
    free(all);
    return true;
}

static bool print_players(AdminCommand *command, Problem *problem)
{
    Accounts accounts = accounts_read(command->arcade);
    (void)problem;
    for (const Account *account = accounts.all; account < accounts.all + accounts.count;
         account++) {
        Text keys = {0};
        char fingerprint[FINGERPRINT_SIZE];
        account_keys(command->arcade, account->id, &keys);
        text_printf(&command->out, "%-12s %s", *account->name ? account->name : "-", account->id);
        for (char *cursor = keys.data, *key; (key = key_next(&cursor));) {
            fingerprint_of(key, fingerprint);
            text_printf(&command->out, " %s", fingerprint);
        }
        text_add_string(&command->out, account->banned ? " banned\n" : "\n");
        text_free(&keys);
    }
    free(accounts.all);
    return true;
}

static bool remove_score(AdminCommand *command, Problem *problem)
{
    if (command->count == 2)
        return remove_score_by_id(command->arcade, command->words[1], problem);
    return remove_score_by_rank(command->arcade, command->words[1], command->words[2],
                                command->count > 3 ? command->words[3] : NULL, problem);
}

static bool publish(AdminCommand *command, Problem *problem)
{
    return site_publish(command->arcade, command->words[1], problem);
}

static bool check(AdminCommand *command, Problem *problem)
{
    return check_setup(command->arcade, command->account, command->sshd_config, &command->out,
                       problem);
}

static const struct {
    const char *name, *operands, *help;
    int least, most;
    bool (*run)(AdminCommand *command, Problem *problem);
    Status failure;
} commands[] = {
    {"check", "", "report what is unsafe or not set up", 0, 0, check, STATUS_FAILED},
    {"who", "", "list the visitors who are here now", 0, 0, print_visitors, STATUS_FAILED},
    {"players", "", "list the accounts and their keys", 0, 0, print_players, STATUS_FAILED},
    {"log", "", "print the log of visits", 0, 0, print_log, STATUS_REFUSED},
    {"publish", " DIR", "write the scores as a static site", 1, 1, publish, STATUS_FAILED},
    {"kick", " WHO", "disconnect a player", 1, 1, admin_kick, STATUS_REFUSED},
    {"ban", " WHO", "disconnect a player and keep them out", 1, 1, admin_ban, STATUS_REFUSED},
    {"unban", " WHO", "let a banned player in again", 1, 1, admin_unban, STATUS_REFUSED},
    {"rename", " WHO NAME", "rename a player, on their scores too", 2, 2, admin_rename,
     STATUS_REFUSED},
    {"purge", " WHO", "delete a player's name, games and scores", 1, 1, admin_purge,
     STATUS_REFUSED},
    {"add-key", " WHO KEY", "add an SSH key to a player's account", 2, 2, admin_add_key,
     STATUS_REFUSED},
    {"remove-key", " KEY", "remove an SSH key from its account", 1, 1, admin_remove_key,
     STATUS_REFUSED},
    {"remove-score", " ID | GAME RANK [DATE]", "remove one score from the tables", 1, 3,
     remove_score, STATUS_REFUSED},
};

void admin_list_commands(Text *out)
{
    text_add_string(out, "\nCommands:\n");
    for (int i = 0; i < COUNT_OF(commands); i++)
        text_printf(out, "  %s%-*s%s\n", commands[i].name, 36 - (int)strlen(commands[i].name),
                    commands[i].operands, commands[i].help);
}

Status admin_run(AdminCommand *command, Problem *problem)
{
    const char *names[COUNT_OF(commands) + 1] = {0};
    for (int i = 0; i < COUNT_OF(commands); i++)
        names[i] = commands[i].name;
    int index = word_choose(command->words[0], names, "arcade command", problem);
    if (index < 0)
        return STATUS_REFUSED;
    if (command->count - 1 < commands[index].least || command->count - 1 > commands[index].most ||
        (command->with_scores && commands[index].run != admin_ban)) {
        problem_set(problem, "usage: prospector arcade %s%s", commands[index].name,
                    commands[index].operands);
        return STATUS_REFUSED;
    }
    return commands[index].run(command, problem) ? STATUS_OK : commands[index].failure;
}
