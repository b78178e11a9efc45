/* Accounts in the arcade. An account has a name, one or more SSH keys, and a folder for its saved
 * games, records and settings. Call the functions that change one in a transaction. */
#ifndef PROSPECTOR_ARCADE_DB_ACCOUNTS_H
#define PROSPECTOR_ARCADE_DB_ACCOUNTS_H
#include "arcade/config.h"
#include "arcade/openssh.h"

enum { ACCOUNT_ID_SIZE = 24, NO_ACCOUNT = 0 };

/* How other rows refer to an account. Numbers are small, and start from 1. */
typedef int64_t AccountNumber;

typedef struct {
    AccountNumber number;     /* NO_ACCOUNT until it is stored */
    char id[ACCOUNT_ID_SIZE]; /* names its folder, and proves nothing */
    char name[NAME_SIZE];     /* empty until one is chosen */
    bool banned;
    bool waiting; /* the owner has not approved it, which matters only in an arcade for members */
} Account;

typedef struct {
    Account *all; /* sorted by name; the caller frees it */
    size_t count;
} Accounts;

Path account_folder(const Arcade *arcade, const char *id);
/* Only the second includes the accounts that must wait for approval. */
Accounts accounts_read(const Arcade *arcade);
Accounts accounts_read_with_waiting(const Arcade *arcade);
/* Returns a number that is greater than every account's, for arrays that they index. */
size_t accounts_limit(const Arcade *arcade);

/* These return whether the account exists. If it does not, they leave `account` alone. */
bool account_by_number(const Arcade *arcade, AccountNumber number, Account *account);
bool account_by_id(const Arcade *arcade, const char *id, Account *account);
bool account_by_name(const Arcade *arcade, const char *name, Account *account);
/* Finds the account that has this whole key or its fingerprint. If none does, it returns false and
 * `account` is the one that the key would get. Nothing is stored, so a key that never takes a name
 * uses no disk. */
bool account_by_key(const Arcade *arcade, const char *key, const char *fingerprint,
                    Account *account);
/* Appends a space and a fingerprint for each of the account's keys. */
void account_list_keys(const Arcade *arcade, AccountNumber number, Text *out);
int account_count_keys(const Arcade *arcade, AccountNumber number);

/* Whether the arcade is for members only, and this account, stored or not, is not one of them. */
bool account_must_wait(const Arcade *arcade, const Account *account);

/* Stores a new account with no name and no key, and sets its number. */
void account_create(const Arcade *arcade, Account *account);
/* `key` may be just the fingerprint. The key is taken from any account that had it. */
void account_add_key(const Arcade *arcade, AccountNumber number, const char *key,
                     const char *fingerprint);
void account_remove_key(const Arcade *arcade, const char *key, const char *fingerprint);
/* Stores the fingerprints of imported keys, so that they can be found by them. It runs ssh-keygen
 * for each, so call it outside a transaction. */
void accounts_find_fingerprints(const Arcade *arcade);

bool name_is_free(const Arcade *arcade, const char *name, Problem *problem);
/* Sets the name. If `origin` is not NULL, it counts as one of that address's new names. */
void account_set_name(const Arcade *arcade, Account *account, const char *name, const char *origin);
/* Counts the names that were chosen from an address in the last 24 hours. */
uint64_t accounts_named_from(const Arcade *arcade, const char *origin);
void account_set_banned(const Arcade *arcade, Account *account, bool banned);
void account_approve(const Arcade *arcade, Account *account);
/* Takes away the account's name and, unless it is banned, its keys. */
void account_purge(const Arcade *arcade, const Account *account);

#endif
