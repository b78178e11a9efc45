/* Finds or creates the account for a login. */
#include "arcade/policy/visitors.h"

#include "arcade/db/link_codes.h"
#include "arcade/db/logs.h"
#include "arcade/policy/disk_quota.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKED_KEYS = 10 };

static void find_account(const Arcade *arcade, Visitor *visitor)
{
    account_by_key(arcade, visitor->key, visitor->fingerprint, &visitor->account);
    visitor->folder = account_folder(arcade, visitor->account.id);
}

void visitor_identify(const Arcade *arcade, Visitor *visitor)
{
    *visitor = (Visitor){.account.id = GUEST};
    read_login_key(visitor->key);
    read_login_address(visitor->address);
    fingerprint_of(visitor->key, visitor->fingerprint);
    if (*visitor->key)
        find_account(arcade, visitor);
}

void visitor_leave(const Arcade *arcade, const Visitor *visitor)
{
    if (!visitor->is_guest || access(visitor->folder.text, F_OK) != 0)
        return;
    remove_tree(visitor->folder.text);
    disk_forget_folder(arcade, visitor->folder.text);
}

void visitor_as_guest(const Arcade *arcade, int slot, Visitor *visitor)
{
    visitor->is_guest = true;
    visitor->folder = path_of("%s/guests/%d", arcade->folder.text, slot);
    snprintf(visitor->account.name, NAME_SIZE, GUEST "-%u", (unsigned)slot % 100000);
    visitor_leave(arcade, visitor);
}

void visitor_note_disk_use(const Arcade *arcade, const Visitor *visitor)
{
    if (make_folders(visitor->folder.text))
        disk_note_use(arcade, &(QuotaUser){visitor->folder.text, visitor->address, 0});
}

static bool store_name(const Arcade *arcade, Visitor *visitor, const char *name, Problem *problem)
{
    Account *account = &visitor->account;
    char origin[ADDRESS_SIZE];
    origin_of(visitor->address, origin);
    find_account(arcade, visitor);
    if (*account->name) /* another connection has chosen it meanwhile */
        return true;
    if (!name_is_free(arcade, name, problem))
        return false;
    if (strcmp(origin, NO_ADDRESS) != 0 &&
        accounts_named_from(arcade, origin) >= arcade->names_per_address)
        return problem_set(problem, "your address has had its %" PRIu64 " new names for today",
                           arcade->names_per_address);
    if (account->number == NO_ACCOUNT) {
        account->waiting = arcade->members_only;
        account_create(arcade, account);
        account_add_key(arcade, account->number, visitor->key, visitor->fingerprint);
    }
    account_set_name(arcade, account, name, origin);
    return true;
}

bool visitor_claim_name(const Arcade *arcade, Visitor *visitor, const char *name, Problem *problem)
{
    if (!disk_has_room(arcade, &(QuotaUser){visitor->folder.text, visitor->address, 0}, problem))
        return false;
    database_begin(arcade->database);
    if (!store_name(arcade, visitor, name, problem))
        return database_cancel(arcade->database, problem);
    if (database_commit(arcade->database, problem))
        return true;
    find_account(arcade, visitor);
    return false;
}

bool visitor_make_link_code(const Arcade *arcade, const Visitor *visitor, Phrase *code,
                            Problem *problem)
{
    if (account_count_keys(arcade, visitor->account.number) >= MOST_LINKED_KEYS)
        return problem_set(problem, "your account has %d keys; only the owner can add more",
                           MOST_LINKED_KEYS);
    database_begin(arcade->database);
    *code = link_code_create(arcade, visitor->account.number);
    return database_commit(arcade->database, problem);
}

bool visitor_link_key(const Arcade *arcade, Visitor *visitor, const char *name, const char *code,
                      Problem *problem)
{
    Account owner, holder;
    database_begin(arcade->database);
    bool is_held = account_by_key(arcade, visitor->key, visitor->fingerprint, &holder);
    if (*holder.name || holder.banned) {
        problem_set(problem, "this key has an account of its own");
        return database_cancel(arcade->database, problem);
    }
    bool has_owner = account_by_name(arcade, name, &owner) && !owner.banned;
    bool is_right = has_owner && link_code_guess(arcade, owner.number, code);
    if (is_right && is_held)
        account_purge(arcade, &holder);
    if (is_right)
        account_add_key(arcade, owner.number, visitor->key, visitor->fingerprint);
    /* Nothing is told unless the guess has been counted. */
    if (!database_commit(arcade->database, problem))
        return false;
    if (has_owner)
        arcade_log(arcade, "%s %s %s %s %s", is_right ? "linked-key" : "wrong-code", owner.id,
                   owner.name, visitor->address, visitor->fingerprint);
    find_account(arcade, visitor);
    return is_right || problem_set(problem, "that code is wrong, used up or too old");
}
