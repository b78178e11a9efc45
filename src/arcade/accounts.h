/* Accounts in the arcade. An account is a folder with a name and one or more SSH keys. */
#ifndef ARCADE_ACCOUNTS_H
#define ARCADE_ACCOUNTS_H
#include "arcade/host.h"
#include "arcade/openssh.h"

enum { ACCOUNT_ID_SIZE = 24 };

typedef struct {
    char id[ACCOUNT_ID_SIZE]; /* names its folder, and proves nothing */
    char name[NAME_SIZE];     /* empty until one is chosen */
    bool banned;
} Account;

typedef struct {
    Account *all; /* for free(); in the order of their ids */
    size_t count;
} Accounts;

Path account_folder(const Arcade *arcade, const char *id);
Accounts accounts_read(const Arcade *arcade);
/* These return NULL if there is none. */
const Account *accounts_by_id(const Accounts *accounts, const char *id);
const Account *accounts_by_name(const Accounts *accounts, const char *name);

/* Those that return bool say whether the account exists. */
bool account_read(const Arcade *arcade, const char *id, Account *account);
bool account_by_name(const Arcade *arcade, const char *name, Account *account);
/* The account that lists this whole key or its fingerprint. If none does, `account` is the one that
 * it would get; nothing is stored, so a key that only looks in costs no disk. */
bool account_by_key(const Arcade *arcade, const char *key, const char *fingerprint,
                    Account *account);
/* Adds its keys, with newlines between. One that the owner gave as a fingerprint stays as that. */
void account_keys(const Arcade *arcade, const char *id, Text *keys);

/* Cuts the next key off those, or returns NULL. */
char *key_next(char **cursor);

/* Changes are made under this lock. Closing it unlocks. */
int accounts_lock(const Arcade *arcade, Problem *problem);
/* This makes the account, if need be. */
bool account_set_keys(const Arcade *arcade, const Account *account, const char *keys,
                      Problem *problem);
bool name_is_free(const Arcade *arcade, const char *name, Problem *problem);
/* Frees the old name. With "", the account is left with none. */
bool account_set_name(const Arcade *arcade, Account *account, const char *name, Problem *problem);
bool account_set_banned(const Arcade *arcade, Account *account, bool banned, Problem *problem);

#endif
