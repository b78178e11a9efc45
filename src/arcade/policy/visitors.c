/* Finds or creates the account for a login. */
#include "arcade/policy/visitors.h"

#include "arcade/db/status_file.h"
#include "arcade/policy/disk_quota.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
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

void visitor_leave(const Visitor *visitor)
{
    if (visitor->is_guest)
        remove_tree(visitor->folder.text);
}

void visitor_as_guest(const Arcade *arcade, int slot, Visitor *visitor)
{
    visitor->is_guest = true;
    visitor->folder = path_of("%s/guests/%d", arcade->folder.text, slot);
    snprintf(visitor->account.name, NAME_SIZE, GUEST "-%u", (unsigned)slot % 100000);
    visitor_leave(visitor);
}

void visitor_note_origin(const Visitor *visitor)
{
    char origin[ADDRESS_SIZE];
    origin_of(visitor->address, origin);
    if (make_folders(visitor->folder.text))
        status_file_write(path_of("%s/" ORIGIN_FILE, visitor->folder.text).text, origin);
}

static bool address_may_name(const Arcade *arcade, const Visitor *visitor, Problem *problem)
{
    char origin[ADDRESS_SIZE], theirs[ADDRESS_SIZE];
    Accounts accounts = accounts_read(arcade);
    uint64_t new_names = 0;
    origin_of(visitor->address, origin);
    for (size_t i = 0; i < accounts.count; i++) {
        Path folder = account_folder(arcade, accounts.all[i].id);
        struct stat named;
        new_names +=
            stat(path_of("%s/name", folder.text).text, &named) == 0 &&
            time(NULL) - named.st_mtime < SECONDS_A_DAY &&
            status_file_read(path_of("%s/" ORIGIN_FILE, folder.text).text, theirs, sizeof theirs) &&
            strcmp(origin, theirs) == 0;
    }
    free(accounts.all);
    return new_names < arcade->names_per_address || strcmp(origin, NO_ADDRESS) == 0 ||
           problem_set(problem, "your address has had its %" PRIu64 " new names for today",
                       arcade->names_per_address);
}

static bool claim(const Arcade *arcade, Visitor *visitor, const char *name, Problem *problem)
{
    Account *account = &visitor->account;
    find_account(arcade, visitor);
    if (*account->name) /* another connection has chosen it meanwhile */
        return true;
    if (!name_is_free(arcade, name, problem) || !address_may_name(arcade, visitor, problem))
        return false;
    if (!disk_has_room(arcade, &(QuotaUser){visitor->folder.text, visitor->address, 0}, problem))
        return false;
    bool exists = account_read(arcade, account->id, account);
    if (!exists && !account_set_keys(arcade, account, visitor->key, problem))
        return false;
    visitor_note_origin(visitor);
    return account_set_name(arcade, account, name, problem);
}

bool visitor_claim_name(const Arcade *arcade, Visitor *visitor, const char *name, Problem *problem)
{
    int lock = accounts_lock(arcade, problem);
    return lock >= 0 && close_keeping_errno(lock, claim(arcade, visitor, name, problem));
}
