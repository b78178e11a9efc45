/* Finds and changes accounts for the owner. A visitor's process holds their name and writes their
 * scores, so it is ended before those change. */
#include "arcade/admin/members.h"

#include "arcade/admin/remove_scores.h"
#include "arcade/db/logs.h"
#include "arcade/db/visitor_slots.h"
#include "base/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Account account;
    bool exists;
    char key[KEY_SIZE], fingerprint[FINGERPRINT_SIZE]; /* empty unless the command gave a key */
} Member;

static bool is_same_key(const char *stored, const Member *member)
{
    char fingerprint[FINGERPRINT_SIZE];
    if (strcmp(stored, member->key) == 0)
        return true;
    fingerprint_of(stored, fingerprint);
    return is_fingerprint(fingerprint) && strcmp(fingerprint, member->fingerprint) == 0;
}

/* Appends the account's keys except the member's, and returns whether that key was among them. */
static bool other_keys(const Arcade *arcade, const char *id, const Member *member, Text *others)
{
    Text keys = {0};
    bool found = false;
    account_keys(arcade, id, &keys);
    for (char *cursor = keys.data, *key; (key = key_next(&cursor));)
        if (is_same_key(key, member))
            found = true;
        else
            text_printf(others, others->length ? "\n%s" : "%s", key);
    text_free(&keys);
    return found;
}

static void find_by_fingerprint(const Arcade *arcade, Member *member)
{
    Accounts accounts = accounts_read(arcade);
    for (size_t i = 0; !member->exists && i < accounts.count; i++) {
        Text others = {0};
        member->exists = other_keys(arcade, accounts.all[i].id, member, &others);
        member->account = member->exists ? accounts.all[i] : member->account;
        text_free(&others);
    }
    free(accounts.all);
}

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
    if (!member->exists && !length)
        find_by_fingerprint(arcade, member);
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
                            account_read(arcade, word, &member->account);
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

/* A key that has no account gets a nameless one, to record the ban. */
static bool store_ban(const AdminCommand *command, Member *member, bool banned, Problem *problem)
{
    const Arcade *arcade = command->arcade;
    const char *who = command->words[1];
    if (!find_by_name(arcade, who, member) && !find_by_key(arcade, who, member))
        return report_unknown(who, problem);
    bool needs_account = banned && !member->exists;
    if (needs_account && !account_set_keys(arcade, &member->account, member->key, problem))
        return false;
    return account_set_banned(arcade, &member->account, banned, problem);
}

static bool set_banned(const AdminCommand *command, Member *member, bool banned, Problem *problem)
{
    int lock = accounts_lock(command->arcade, problem);
    if (lock < 0)
        return false;
    bool done = store_ban(command, member, banned, problem);
    if (done)
        log_command(command, banned ? "banned" : "unbanned", member);
    return close_keeping_errno(lock, done);
}

bool admin_ban(AdminCommand *command, Problem *problem)
{
    Member member;
    if (!set_banned(command, &member, true, problem))
        return false;
    if (kick_visitors(command->arcade, &member, "-", problem) < 0)
        return false;
    return !command->with_scores || remove_all_scores(command->arcade, &member.account, problem);
}

bool admin_unban(AdminCommand *command, Problem *problem)
{
    return set_banned(command, &(Member){0}, false, problem);
}

/* Ends the member's visits, and returns the accounts' lock or -1. */
static int kick_and_lock(const AdminCommand *command, Member *member, Problem *problem)
{
    return kick_visitors(command->arcade, member, "-", problem) < 0
               ? -1
               : accounts_lock(command->arcade, problem);
}

bool admin_rename(AdminCommand *command, Problem *problem)
{
    const Arcade *arcade = command->arcade;
    const char *name = command->words[2];
    Member member;
    if (!find_account(command, &member, problem) || !name_is_free(arcade, name, problem))
        return false;
    int lock = kick_and_lock(command, &member, problem);
    if (lock < 0)
        return false;
    Account old = member.account;
    /* The name is checked again, as a visitor may have taken it before the lock was held. */
    if (!name_is_free(arcade, name, problem) || !rename_in_tables(old.name, name, problem))
        return close_keeping_errno(lock, false);
    bool done = account_set_name(arcade, &member.account, name, problem);
    if (done)
        arcade_log(arcade, "renamed %s %s %s", old.id, *old.name ? old.name : "-", name);
    return close_keeping_errno(lock, done);
}

/* Deletes an account. A banned one keeps its key and its ban. */
static bool erase(const Arcade *arcade, Account account, Problem *problem)
{
    Path folder = account_folder(arcade, account.id);
    if (!remove_all_scores(arcade, &account, problem) ||
        !account_set_name(arcade, &account, "", problem))
        return false;
    Listing parts = list_folder(folder.text, "");
    for (size_t i = 0; i < parts.count; i++)
        if (strcmp(parts.names[i], "key") != 0 && strcmp(parts.names[i], "banned") != 0)
            remove_tree(path_of("%s/%s", folder.text, parts.names[i]).text);
    listing_free(&parts);
    if (!account.banned)
        remove_tree(folder.text);
    return true;
}

bool admin_purge(AdminCommand *command, Problem *problem)
{
    Member member;
    int lock =
        find_account(command, &member, problem) ? kick_and_lock(command, &member, problem) : -1;
    bool done = lock >= 0 && erase(command->arcade, member.account, problem);
    if (done)
        log_command(command, "purged", &member);
    return lock >= 0 && close_keeping_errno(lock, done);
}

static bool take_key(const Arcade *arcade, const char *text, Member *member, Problem *problem)
{
    return (find_by_key(arcade, text, member) &&
            (member->exists || is_fingerprint(member->fingerprint))) ||
           problem_set(problem,
                       "'%.40s' is neither the line of a .pub file nor a SHA256 fingerprint", text);
}

static bool add_key(const AdminCommand *command, Problem *problem)
{
    const Arcade *arcade = command->arcade;
    Member owner, added;
    if (!find_account(command, &owner, problem) ||
        !take_key(arcade, command->words[2], &added, problem))
        return false;
    if (added.exists && strcmp(added.account.id, owner.account.id) == 0)
        return true;
    if (added.exists && (*added.account.name || added.account.banned))
        return problem_set(problem, "that key has an account of its own, %s; purge that first",
                           *added.account.name ? added.account.name : "which is banned");
    if (added.exists)
        remove_tree(account_folder(arcade, added.account.id).text);
    Text keys = {0};
    other_keys(arcade, owner.account.id, &added, &keys);
    text_printf(&keys, "\n%s", added.key);
    bool done = account_set_keys(arcade, &owner.account, keys.data, problem);
    text_free(&keys);
    added.account = owner.account;
    if (done)
        log_command(command, "added-key", &added);
    return done;
}

bool admin_add_key(AdminCommand *command, Problem *problem)
{
    int lock = accounts_lock(command->arcade, problem);
    return lock >= 0 && close_keeping_errno(lock, add_key(command, problem));
}

static bool remove_key(const AdminCommand *command, Member *member, Problem *problem)
{
    const Arcade *arcade = command->arcade;
    if (!take_key(arcade, command->words[1], member, problem))
        return false;
    Text keys = {0};
    bool done = false;
    if (!member->exists || !other_keys(arcade, member->account.id, member, &keys))
        report_unknown(command->words[1], problem);
    else if (keys.length == 0)
        problem_set(problem, "that is the account's only key; add another first");
    else
        done = account_set_keys(arcade, &member->account, keys.data, problem);
    text_free(&keys);
    if (done)
        log_command(command, "removed-key", member);
    return done;
}

bool admin_remove_key(AdminCommand *command, Problem *problem)
{
    Member member;
    int lock = accounts_lock(command->arcade, problem);
    if (lock < 0 || !close_keeping_errno(lock, remove_key(command, &member, problem)))
        return false;
    member.account = (Account){0}; /* visits that used the account's other keys continue */
    return kick_visitors(command->arcade, &member, "-", problem) >= 0;
}
