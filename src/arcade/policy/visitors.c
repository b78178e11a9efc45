/* Finds or creates the account for a login. */
#include "arcade/policy/visitors.h"

#include "arcade/policy/disk_quota.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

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
