/* Finds and changes accounts for the owner. A visitor's process holds their name and writes their
 * scores, so it is ended before those change. */
#include "arcade/admin/members.h"

#include "arcade/db/link_codes.h"
#include "arcade/db/logs.h"
#include "arcade/db/notifications.h"
#include "arcade/db/replays.h"
#include "arcade/db/visitor_slots.h"
#include "arcade/policy/disk_quota.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Account account;
    bool exists;
    char key[KEY_SIZE], fingerprint[FINGERPRINT_SIZE]; /* empty unless the command gave a key */
} Member;

/* Looks up a key, as TYPE BASE64 with any comment dropped, or a fingerprint. Returns false if the
 * text is neither. */
static bool find_by_key(const Arcade *arcade, const char *text, Member *member)
{
    static const char blanks[] = " \t\r\n";
    *member = (Member){0};
    text += strspn(text, blanks);
    int type = (int)strcspn(text, blanks);
    const char *body = text + type + strspn(text + type, blanks);
    int length = (int)strcspn(body, blanks);
    copy_string(member->key, KEY_SIZE,
                path_of(length ? "%.*s %.*s" : "%.*s%.*s", type, text, length, body).text);
    if (!length && !is_fingerprint(member->key))
        return false;
    fingerprint_of(member->key, member->fingerprint);
    member->exists = account_by_key(arcade, member->key, member->fingerprint, &member->account);
    if (!member->exists && !length) {
        accounts_find_fingerprints(arcade);
        member->exists = account_by_key(arcade, member->key, member->fingerprint, &member->account);
    }
    return true;
}

static bool find_by_name(const Arcade *arcade, const char *who, Member *member)
{
    char word[2 * ACCOUNT_ID_SIZE];
    copy_string(word, sizeof word, who);
    for (char *letter = word; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    *member = (Member){0};
    return member->exists = account_by_name(arcade, word, &member->account) ||
                            account_by_id(arcade, word, &member->account);
}

static bool report_unknown(const char *who, Problem *problem)
{
    return problem_set(problem, "no visitor has the name, id or key '%.60s'", who);
}

static bool find_account(const AdminCommand *command, Member *member, Problem *problem)
{
    const char *who = command->words[1];
    return find_by_name(command->arcade, who, member) ||
           (find_by_key(command->arcade, who, member) && member->exists) ||
           report_unknown(who, problem);
}

static void log_command(const AdminCommand *command, const char *done, const Member *member)
{
    const Account *account = &member->account;
    arcade_log(command->arcade, "%s %s %s%s%s", done, account->id,
               *account->name ? account->name : "-", *member->fingerprint ? " " : "",
               member->fingerprint);
}

/* Ends the visits that have the member's account or key, or whose name or address is `word`.
 * Returns how many, or -1 on failure. */
static int kick_visitors(const Arcade *arcade, const Member *member, const char *word,
                         Problem *problem)
{
    size_t count;
    VisitorStatus *all = connected_visitors(arcade, &count);
    int gone = 0;
    for (const VisitorStatus *one = all; one < all + count && gone >= 0; one++)
        if (strcmp(one->account, member->account.id) == 0 ||
            strcmp(one->name, member->account.name) == 0 ||
            (is_fingerprint(one->fingerprint) &&
             strcmp(one->fingerprint, member->fingerprint) == 0) ||
            (*word != '-' && (strcmp(one->name, word) == 0 || strcmp(one->address, word) == 0)))
            gone = kick_visitor(arcade, one, problem) ? gone + 1 : -1;
    free(all);
    return gone;
}

bool admin_kick(AdminCommand *command, Problem *problem)
{
    const char *who = command->words[1];
    Member member;
    if (!find_by_name(command->arcade, who, &member) && !find_by_key(command->arcade, who, &member))
        member = (Member){0};
    int gone = kick_visitors(command->arcade, &member, who, problem);
    if (gone > 0)
        arcade_log(command->arcade, "kicked %.60s", who);
    return gone > 0 ||
           (gone == 0 &&
            problem_set(problem, "'%.60s' is not here now; 'who' lists those who are", who));
}

/* Gives a key that has no account a nameless one, to record a ban or an approval. */
static void ensure_account(const Arcade *arcade, Member *member)
{
    if (member->exists ||
        account_by_key(arcade, member->key, member->fingerprint, &member->account))
        return;
    member->account.waiting = true;
    account_create(arcade, &member->account);
    account_add_key(arcade, member->account.number, member->key, member->fingerprint);
}

static bool set_banned(const AdminCommand *command, Member *member, bool banned, Problem *problem)
{
    const Arcade *arcade = command->arcade;
    const char *who = command->words[1];
    if (!find_by_name(arcade, who, member) && !find_by_key(arcade, who, member))
        return report_unknown(who, problem);
    database_begin(arcade->database);
    if (banned)
        ensure_account(arcade, member);
    account_set_banned(arcade, &member->account, banned);
    if (!database_commit(arcade->database, problem))
        return false;
    log_command(command, banned ? "banned" : "unbanned", member);
    return true;
}

static bool remove_all_scores(const AdminCommand *command, const Member *member, Problem *problem)
{
    const Arcade *arcade = command->arcade;
    const Account *account = &member->account;
    database_begin(arcade->database);
    game_records_remove_all(arcade, account->number);
    if (!database_commit(arcade->database, problem))
        return false;
    arcade_log(arcade, "removed all scores of %s %s", account->id,
               *account->name ? account->name : "-");
    return true;
}

bool admin_ban(AdminCommand *command, Problem *problem)
{
    Member member;
    if (!set_banned(command, &member, true, problem))
        return false;
    if (kick_visitors(command->arcade, &member, "-", problem) < 0)
        return false;
    return !command->with_scores || remove_all_scores(command, &member, problem);
}

bool admin_unban(AdminCommand *command, Problem *problem)
{
    return set_banned(command, &(Member){0}, false, problem);
}

bool admin_approve(AdminCommand *command, Problem *problem)
{
    const Arcade *arcade = command->arcade;
    const char *who = command->words[1];
    Member member;
    if (!find_by_name(arcade, who, &member) && !find_by_key(arcade, who, &member))
        return report_unknown(who, problem);
    if (!member.exists && !is_fingerprint(member.fingerprint))
        return report_unknown(who, problem);
    if (member.account.banned)
        return problem_set(problem, "'%.60s' is banned; lift that first, with 'unban'", who);
    database_begin(arcade->database);
    ensure_account(arcade, &member);
    account_approve(arcade, &member.account);
    if (!database_commit(arcade->database, problem))
        return false;
    log_command(command, "approved", &member);
    notify_lobbies(CHANGE_OF_VISITOR);
    return true;
}

bool admin_rename(AdminCommand *command, Problem *problem)
{
    const Arcade *arcade = command->arcade;
    const char *name = command->words[2];
    Member member;
    if (!find_account(command, &member, problem) || !name_is_free(arcade, name, problem))
        return false;
    if (kick_visitors(arcade, &member, "-", problem) < 0)
        return false;
    Account old = member.account;
    database_begin(arcade->database);
    if (!name_is_free(arcade, name, problem)) /* a visitor may have taken it meanwhile */
        return database_cancel(arcade->database, problem);
    account_set_name(arcade, &member.account, name, NULL);
    if (!database_commit(arcade->database, problem))
        return false;
    arcade_log(arcade, "renamed %s %s %s", old.id, *old.name ? old.name : "-", name);
    return true;
}

static bool delete_copies(void *context, const GameRecord *record)
{
    replay_delete_copies(context, record->id);
    return true;
}

/* The name goes last, so that an interrupted purge can be given again. */
bool admin_purge(AdminCommand *command, Problem *problem)
{
    Arcade *arcade = command->arcade;
    Member member;
    if (!find_account(command, &member, problem) ||
        kick_visitors(arcade, &member, "-", problem) < 0)
        return false;
    if (!remove_all_scores(command, &member, problem))
        return false;
    GameFilter all = {.account = member.account.number, .with_removed = true};
    game_records_visit(arcade, all, delete_copies, arcade);
    Path folder = account_folder(arcade, member.account.id);
    remove_tree(folder.text);
    if (access(folder.text, F_OK) == 0)
        return problem_set(problem, "cannot delete all of %s", folder.text);
    database_begin(arcade->database);
    account_purge(arcade, &member.account);
    disk_forget_folder(arcade, folder.text);
    if (!database_commit(arcade->database, problem))
        return false;
    log_command(command, "purged", &member);
    return true;
}

static bool take_key(const Arcade *arcade, const char *text, Member *member, Problem *problem)
{
    return (find_by_key(arcade, text, member) &&
            (member->exists || is_fingerprint(member->fingerprint))) ||
           problem_set(problem,
                       "'%.40s' is neither the line of a .pub file nor a SHA256 fingerprint", text);
}

bool admin_add_key(AdminCommand *command, Problem *problem)
{
    const Arcade *arcade = command->arcade;
    Member owner, added;
    if (!find_account(command, &owner, problem) ||
        !take_key(arcade, command->words[2], &added, problem))
        return false;
    database_begin(arcade->database);
    Account holder;
    if (account_by_key(arcade, added.key, added.fingerprint, &holder) &&
        holder.number != owner.account.number) {
        if (*holder.name || holder.banned) {
            problem_set(problem, "that key has an account of its own, %s; purge that first",
                        *holder.name ? holder.name : "which is banned");
            return database_cancel(arcade->database, problem);
        }
        account_purge(arcade, &holder);
    }
    account_add_key(arcade, owner.account.number, added.key, added.fingerprint);
    if (!database_commit(arcade->database, problem))
        return false;
    added.account = owner.account;
    log_command(command, "added-key", &added);
    return true;
}

bool admin_remove_key(AdminCommand *command, Problem *problem)
{
    const Arcade *arcade = command->arcade;
    Member member;
    if (!take_key(arcade, command->words[1], &member, problem))
        return false;
    if (!member.exists)
        return report_unknown(command->words[1], problem);
    database_begin(arcade->database);
    account_remove_key(arcade, member.key, member.fingerprint);
    link_code_cancel(arcade, member.account.number); /* whoever had the key may have made one */
    if (account_count_keys(arcade, member.account.number) == 0) {
        problem_set(problem, "that is the account's only key; add another first");
        return database_cancel(arcade->database, problem);
    }
    if (!database_commit(arcade->database, problem))
        return false;
    log_command(command, "removed-key", &member);
    member.account = (Account){0}; /* visits that used the account's other keys continue */
    return kick_visitors(arcade, &member, "-", problem) >= 0;
}
