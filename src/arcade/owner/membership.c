/* A visitor's process holds their name and writes their scores, so it is ended before those change.
 */
#include "arcade/owner/membership.h"

#include "arcade/booths.h"
#include "arcade/logs.h"
#include "arcade/owner/striking.h"
#include "base/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Account account;
    bool exists;
    char key[KEY_SIZE], fingerprint[FINGERPRINT_SIZE]; /* empty unless they were named by one */
} Member;

static bool is_same_key(const char *stored, const Member *member)
{
    char fingerprint[FINGERPRINT_SIZE];
    if (strcmp(stored, member->key) == 0)
        return true;
    fingerprint_of(stored, fingerprint);
    return is_fingerprint(fingerprint) && strcmp(fingerprint, member->fingerprint) == 0;
}

/* Adds the account's keys but for the member's, and says whether that was among them. */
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

/* A key is TYPE BASE64, without its comment. False if the text is neither that nor a fingerprint.
 */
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

static bool is_unknown(const char *who, Problem *problem)
{
    return problem_set(problem, "no visitor has the name, id or key '%.60s'", who);
}

static bool find_account(const Chore *chore, Member *member, Problem *problem)
{
    const char *who = chore->words[1];
    return find_by_name(chore->arcade, who, member) ||
           (find_by_key(chore->arcade, who, member) && member->exists) || is_unknown(who, problem);
}

static void log_chore(const Chore *chore, const char *done, const Member *member)
{
    const Account *account = &member->account;
    arcade_log(chore->arcade, "%s %s %s%s%s", done, account->id,
               *account->name ? account->name : "-", *member->fingerprint ? " " : "",
               member->fingerprint);
}

/* Those who have the member's account or key, or go by this other word. Returns how many, or -1. */
static int turn_out(const Arcade *arcade, const Member *member, const char *word, Problem *problem)
{
    size_t count;
    Presence *all = arcade_presences(arcade, &count);
    int gone = 0;
    for (const Presence *one = all; one < all + count && gone >= 0; one++)
        if (strcmp(one->account, member->account.id) == 0 ||
            strcmp(one->name, member->account.name) == 0 ||
            (is_fingerprint(one->fingerprint) &&
             strcmp(one->fingerprint, member->fingerprint) == 0) ||
            (*word != '-' && (strcmp(one->name, word) == 0 || strcmp(one->address, word) == 0)))
            gone = presence_turn_out(arcade, one, problem) ? gone + 1 : -1;
    free(all);
    return gone;
}

bool member_kick(Chore *chore, Problem *problem)
{
    const char *who = chore->words[1];
    Member member;
    if (!find_by_name(chore->arcade, who, &member) && !find_by_key(chore->arcade, who, &member))
        member = (Member){0};
    int gone = turn_out(chore->arcade, &member, who, problem);
    if (gone > 0)
        arcade_log(chore->arcade, "kicked %.60s", who);
    return gone > 0 ||
           (gone == 0 &&
            problem_set(problem, "'%.60s' is not here now; 'who' lists those who are", who));
}

/* A key that has no account gets one with no name, to bear the ban. */
static bool set_banned(const Chore *chore, Member *member, bool banned, Problem *problem)
{
    const Arcade *arcade = chore->arcade;
    const char *who = chore->words[1];
    int lock = accounts_lock(arcade, problem);
    bool done = lock >= 0 &&
                (find_by_name(arcade, who, member) || find_by_key(arcade, who, member) ||
                 is_unknown(who, problem)) &&
                (member->exists || !banned ||
                 account_set_keys(arcade, &member->account, member->key, problem)) &&
                account_set_banned(arcade, &member->account, banned, problem);
    if (done)
        log_chore(chore, banned ? "banned" : "unbanned", member);
    return lock >= 0 && close_keeping_errno(lock, done);
}

bool member_ban(Chore *chore, Problem *problem)
{
    Member member;
    return set_banned(chore, &member, true, problem) &&
           turn_out(chore->arcade, &member, "-", problem) >= 0 &&
           (!chore->with_scores || strike_all_scores(chore->arcade, &member.account, problem));
}

bool member_unban(Chore *chore, Problem *problem)
{
    return set_banned(chore, &(Member){0}, false, problem);
}

/* Ends the member's visits, and returns the accounts' lock or -1. */
static int take_aside(const Chore *chore, Member *member, Problem *problem)
{
    return turn_out(chore->arcade, member, "-", problem) < 0
               ? -1
               : accounts_lock(chore->arcade, problem);
}

bool member_rename(Chore *chore, Problem *problem)
{
    const Arcade *arcade = chore->arcade;
    const char *name = chore->words[2];
    Member member;
    if (!find_account(chore, &member, problem) || !name_is_free(arcade, name, problem))
        return false;
    int lock = take_aside(chore, &member, problem);
    Account old = member.account;
    bool done = lock >= 0 && name_is_free(arcade, name, problem) &&
                rename_in_tables(old.name, name, problem) &&
                account_set_name(arcade, &member.account, name, problem);
    if (done)
        arcade_log(arcade, "renamed %s %s %s", old.id, *old.name ? old.name : "-", name);
    return lock >= 0 && close_keeping_errno(lock, done);
}

/* A ban outlasts the rest of the account. */
static bool erase(const Arcade *arcade, Account account, Problem *problem)
{
    Path folder = account_folder(arcade, account.id);
    if (!strike_all_scores(arcade, &account, problem) ||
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

bool member_purge(Chore *chore, Problem *problem)
{
    Member member;
    int lock = find_account(chore, &member, problem) ? take_aside(chore, &member, problem) : -1;
    bool done = lock >= 0 && erase(chore->arcade, member.account, problem);
    if (done)
        log_chore(chore, "purged", &member);
    return lock >= 0 && close_keeping_errno(lock, done);
}

static bool take_key(const Arcade *arcade, const char *text, Member *member, Problem *problem)
{
    return (find_by_key(arcade, text, member) &&
            (member->exists || is_fingerprint(member->fingerprint))) ||
           problem_set(problem,
                       "'%.40s' is neither the line of a .pub file nor a SHA256 fingerprint", text);
}

static bool add_key(const Chore *chore, Problem *problem)
{
    const Arcade *arcade = chore->arcade;
    Member owner, added;
    if (!find_account(chore, &owner, problem) ||
        !take_key(arcade, chore->words[2], &added, problem))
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
        log_chore(chore, "added-key", &added);
    return done;
}

bool member_add_key(Chore *chore, Problem *problem)
{
    int lock = accounts_lock(chore->arcade, problem);
    return lock >= 0 && close_keeping_errno(lock, add_key(chore, problem));
}

static bool remove_key(const Chore *chore, Member *member, Problem *problem)
{
    const Arcade *arcade = chore->arcade;
    Text keys = {0};
    bool done = take_key(arcade, chore->words[1], member, problem) &&
                ((member->exists && other_keys(arcade, member->account.id, member, &keys)) ||
                 is_unknown(chore->words[1], problem)) &&
                (keys.length > 0 ||
                 problem_set(problem, "that is the account's only key; add another first")) &&
                account_set_keys(arcade, &member->account, keys.data, problem);
    text_free(&keys);
    if (done)
        log_chore(chore, "removed-key", member);
    return done;
}

bool member_remove_key(Chore *chore, Problem *problem)
{
    Member member;
    int lock = accounts_lock(chore->arcade, problem);
    if (lock < 0 || !close_keeping_errno(lock, remove_key(chore, &member, problem)))
        return false;
    member.account = (Account){0}; /* visits by its other keys go on */
    return turn_out(chore->arcade, &member, "-", problem) >= 0;
}
