/* The list of chores, and those that only look. */
#include "arcade/owner/chores.h"

#include "arcade/booths.h"
#include "arcade/logs.h"
#include "arcade/owner/checkup.h"
#include "arcade/owner/membership.h"
#include "arcade/owner/site.h"
#include "arcade/owner/striking.h"
#include "base/numbers.h"
#include "base/words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LOG_READ_LIMIT = 64 * 1024 * 1024 };

static bool print_log(Chore *chore, Problem *problem)
{
    Path path = arcade_log_path(chore->arcade);
    return read_file(path.text, LOG_READ_LIMIT, &chore->out) || errno == ENOENT ||
           problem_set(problem, "%s: %s", path.text, strerror(errno));
}

static bool print_visitors(Chore *chore, Problem *problem)
{
    size_t count;
    Presence *all = arcade_presences(chore->arcade, &count);
    (void)problem;
    for (const Presence *one = all; one < all + count; one++)
        text_printf(&chore->out, "%-12s %-8s %4lldm %-15s %s\n", one->name, one->doing,
                    one->since ? (long long)(time(NULL) - one->since) / 60 : 0, one->address,
                    one->fingerprint);
    free(all);
    return true;
}

static bool print_players(Chore *chore, Problem *problem)
{
    Accounts accounts = accounts_read(chore->arcade);
    (void)problem;
    for (const Account *account = accounts.all; account < accounts.all + accounts.count;
         account++) {
        Text keys = {0};
        char fingerprint[FINGERPRINT_SIZE];
        account_keys(chore->arcade, account->id, &keys);
        text_printf(&chore->out, "%-12s %s", *account->name ? account->name : "-", account->id);
        for (char *cursor = keys.data, *key; (key = key_next(&cursor));) {
            fingerprint_of(key, fingerprint);
            text_printf(&chore->out, " %s", fingerprint);
        }
        text_add_string(&chore->out, account->banned ? " banned\n" : "\n");
        text_free(&keys);
    }
    free(accounts.all);
    return true;
}

static bool remove_score(Chore *chore, Problem *problem)
{
    if (chore->count == 2)
        return strike_game(chore->arcade, chore->words[1], problem);
    return strike_score(chore->arcade, chore->words[1], chore->words[2],
                        chore->count > 3 ? chore->words[3] : NULL, problem);
}

static bool publish(Chore *chore, Problem *problem)
{
    return site_publish(chore->arcade, chore->words[1], problem);
}

static bool check(Chore *chore, Problem *problem)
{
    return checkup_run(chore->arcade, chore->account, chore->sshd_config, &chore->out, problem);
}

static const struct {
    const char *name, *operands, *help;
    int least, most;
    bool (*run)(Chore *chore, Problem *problem);
    Status failure;
} chores[] = {
    {"check", "", "name what is unsafe or missing", 0, 0, check, STATUS_FAILED},
    {"who", "", "list the visitors who are here now", 0, 0, print_visitors, STATUS_FAILED},
    {"players", "", "list the accounts and their keys", 0, 0, print_players, STATUS_FAILED},
    {"log", "", "print who came and went", 0, 0, print_log, STATUS_REFUSED},
    {"publish", " DIR", "write the scores as a static site", 1, 1, publish, STATUS_FAILED},
    {"kick", " WHO", "end their visits", 1, 1, member_kick, STATUS_REFUSED},
    {"ban", " WHO", "and keep them out; see --scores", 1, 1, member_ban, STATUS_REFUSED},
    {"unban", " WHO", "let them in again", 1, 1, member_unban, STATUS_REFUSED},
    {"rename", " WHO NAME", "change their name, on their scores too", 2, 2, member_rename,
     STATUS_REFUSED},
    {"purge", " WHO", "delete their name, games and scores", 1, 1, member_purge, STATUS_REFUSED},
    {"add-key", " WHO KEY", "let another key into their account", 2, 2, member_add_key,
     STATUS_REFUSED},
    {"remove-key", " KEY", "take one of an account's keys away", 1, 1, member_remove_key,
     STATUS_REFUSED},
    {"remove-score", " ID | GAME RANK [DATE]", "take one score out", 1, 3, remove_score,
     STATUS_REFUSED},
};

void chores_list(Text *out)
{
    text_add_string(out, "\nChores:\n");
    for (int i = 0; i < COUNT_OF(chores); i++)
        text_printf(out, "  %s%-*s%s\n", chores[i].name, 36 - (int)strlen(chores[i].name),
                    chores[i].operands, chores[i].help);
}

Status chore_do(Chore *chore, Problem *problem)
{
    const char *names[COUNT_OF(chores) + 1] = {0};
    for (int i = 0; i < COUNT_OF(chores); i++)
        names[i] = chores[i].name;
    int index = word_choose(chore->words[0], names, "chore", problem);
    if (index < 0)
        return STATUS_REFUSED;
    if (chore->count - 1 < chores[index].least || chore->count - 1 > chores[index].most ||
        (chore->with_scores && chores[index].run != member_ban)) {
        problem_set(problem, "usage: prospector arcade %s%s", chores[index].name,
                    chores[index].operands);
        return STATUS_REFUSED;
    }
    return chores[index].run(chore, problem) ? STATUS_OK : chores[index].failure;
}
