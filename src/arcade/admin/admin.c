/* The table of admin commands, and the ones that only print. */
#include "arcade/admin/admin.h"

#include "arcade/admin/backup.h"
#include "arcade/admin/members.h"
#include "arcade/admin/remove_scores.h"
#include "arcade/admin/setup_check.h"
#include "arcade/db/logs.h"
#include "arcade/db/open.h"
#include "arcade/db/visitor_slots.h"
#include "arcade/policy/unfinished_tries.h"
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
    Accounts accounts = accounts_read_with_waiting(command->arcade);
    (void)problem;
    for (size_t i = 0; i < accounts.count; i++) {
        const Account *account = &accounts.all[i];
        text_printf(&command->out, "%-12s %s", *account->name ? account->name : "-", account->id);
        account_list_keys(command->arcade, account->number, &command->out);
        if (account->banned)
            text_add_string(&command->out, " banned");
        else if (*account->name && account_must_wait(command->arcade, account))
            text_add_string(&command->out, " waiting");
        text_add_string(&command->out, "\n");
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

/* What a command does with the database. Some open it themselves, or work even if it is damaged. */
typedef enum { OPENS_NOTHING, READS, WRITES } DatabaseUse;

typedef struct {
    const char *name, *operands, *help;
    int least, most;
    bool (*run)(AdminCommand *command, Problem *problem);
    DatabaseUse use;
    Status failure;
} CommandRow;

static const CommandRow commands[] = {
    {"check", "", "report what is unsafe, damaged or missing", 0, 0, check_setup, OPENS_NOTHING,
     STATUS_FAILED},
    {"who", "", "list the visitors who are here now", 0, 0, print_visitors, OPENS_NOTHING,
     STATUS_FAILED},
    {"players", "", "list the accounts and their keys", 0, 0, print_players, READS, STATUS_FAILED},
    {"log", "", "print the log of visits", 0, 0, print_log, OPENS_NOTHING, STATUS_REFUSED},
    {"publish", " FOLDER", "write the scores as a static site", 1, 1, publish, READS,
     STATUS_FAILED},
    {"backup", " FILE", "save everything, even while people play", 1, 1, admin_backup, WRITES,
     STATUS_FAILED},
    {"restore", " FILE", "replace everything with a backup", 1, 1, admin_restore, OPENS_NOTHING,
     STATUS_FAILED},
    {"approve", " WHO", "let a new key into a members-only arcade", 1, 1, admin_approve, WRITES,
     STATUS_REFUSED},
    {"kick", " WHO", "disconnect a player", 1, 1, admin_kick, WRITES, STATUS_REFUSED},
    {"ban", " WHO", "disconnect a player and keep them out", 1, 1, admin_ban, WRITES,
     STATUS_REFUSED},
    {"unban", " WHO", "let a banned player in again", 1, 1, admin_unban, WRITES, STATUS_REFUSED},
    {"rename", " WHO NAME", "rename a player, on their scores too", 2, 2, admin_rename, WRITES,
     STATUS_REFUSED},
    {"purge", " WHO", "delete a player's name, games and scores", 1, 1, admin_purge, WRITES,
     STATUS_REFUSED},
    {"add-key", " WHO KEY", "add an SSH key to a player's account", 2, 2, admin_add_key, WRITES,
     STATUS_REFUSED},
    {"remove-key", " KEY", "remove an SSH key from its account", 1, 1, admin_remove_key, WRITES,
     STATUS_REFUSED},
    {"remove-score", " ID | GAME RANK [DATE]", "remove one score from the tables", 1, 3,
     remove_score, WRITES, STATUS_REFUSED},
};

void admin_list_commands(Text *out)
{
    text_add_string(out, "\nCommands:\n");
    for (int i = 0; i < COUNT_OF(commands); i++)
        text_printf(out, "  %s%-*s%s\n", commands[i].name, 36 - (int)strlen(commands[i].name),
                    commands[i].operands, commands[i].help);
}

static bool open_database(Arcade *arcade, DatabaseUse use, Problem *problem)
{
    if (!arcade_open(arcade, use == WRITES ? ARCADE_TO_WRITE : ARCADE_TO_READ, problem))
        return false;
    if (use == READS && unfinished_tries_are_due(arcade) &&
        !arcade_work_in_memory(arcade, problem)) {
        arcade_close(arcade);
        return false;
    }
    unfinished_tries_count(arcade, use == WRITES);
    return true;
}

static Status run_with_database(const CommandRow *row, AdminCommand *command, Problem *problem)
{
    Arcade *arcade = command->arcade;
    if (!open_database(arcade, row->use, problem))
        return STATUS_FAILED;
    Status status = row->run(command, problem) ? STATUS_OK : row->failure;
    if (!database_check(arcade->database, problem))
        status = STATUS_FAILED;
    /* Otherwise restoring the snapshot could undo a ban. */
    if (status == STATUS_OK && row->use == WRITES && row->run != admin_backup)
        snapshot_refresh(arcade, 0);
    arcade_close(arcade);
    return status;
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
    const CommandRow *row = &commands[index];
    if (*command->settings_fault.text && row->run != check_setup && row->run != admin_restore) {
        *problem = command->settings_fault;
        return STATUS_REFUSED;
    }
    if (row->use != OPENS_NOTHING)
        return run_with_database(row, command, problem);
    return row->run(command, problem) ? STATUS_OK : row->failure;
}
