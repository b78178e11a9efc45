/* Accounts in the arcade. An account is a folder with a name and one or more SSH keys. */
#ifndef PROSPECTOR_ARCADE_DB_ACCOUNTS_H
#define PROSPECTOR_ARCADE_DB_ACCOUNTS_H
#include "arcade/config.h"
#include "arcade/openssh.h"

enum { ACCOUNT_ID_SIZE = 24 };

typedef struct {
    char id[ACCOUNT_ID_SIZE]; /* names its folder, and proves nothing */
    char name[NAME_SIZE];     /* empty until one is chosen */
    bool banned;
} Account;

typedef struct {
    Account *all; /* sorted by id; the caller frees it */
    size_t count;
} Accounts;

Path account_folder(const Arcade *arcade, const char *id);
Accounts accounts_read(const Arcade *arcade);
/* These return NULL if there is none. */
const Account *accounts_by_id(const Accounts *accounts, const char *id);
const Account *accounts_by_name(const Accounts *accounts, const char *name);

/* These return whether the account exists. */
bool account_read(const Arcade *arcade, const char *id, Account *account);
bool account_by_name(const Arcade *arcade, const char *name, Account *account);
/* Finds the account that lists this whole key or its fingerprint. If none does, it returns false
 * and `account` is the one that the key would get. Nothing is stored, so a key that never takes a
 * name uses no disk. */
bool account_by_key(const Arcade *arcade, const char *key, const char *fingerprint,
                    Account *account);
/* Appends the account's keys, one to a line. A key that the owner gave as a fingerprint is stored
 * as one. */
void account_keys(const Arcade *arcade, const char *id, Text *keys);

/* Returns the next key from the text of account_keys, or NULL at the end. */
char *key_next(char **cursor);

/* Takes the lock that every change needs. Returns a descriptor to close, or -1. */
int accounts_lock(const Arcade *arcade, Problem *problem);
/* Replaces the account's keys, and creates the account if it does not exist. */
bool account_set_keys(const Arcade *arcade, const Account *account, const char *keys,
                      Problem *problem);
bool name_is_free(const Arcade *arcade, const char *name, Problem *problem);
/* Frees the old name. With "", the account is left with none. */
bool account_set_name(const Arcade *arcade, Account *account, const char *name, Problem *problem);
bool account_set_banned(const Arcade *arcade, Account *account, bool banned, Problem *problem);

#endif
