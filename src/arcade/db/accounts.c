/* Reads and changes the tables of accounts and keys. */
#include "arcade/db/accounts.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define SELECT_ACCOUNTS "SELECT number, id, name, banned, waiting FROM accounts WHERE NOT purged "

enum { SHORTEST_NAME = 2 };

Path account_folder(const Arcade *arcade, const char *id)
{
    return path_of("%s/visitors/%s", arcade->folder.text, id);
}

static Account account_in(Query *row)
{
    Account account = {query_number(row, 0), .banned = query_number(row, 3),
                       .waiting = query_number(row, 4)};
    copy_string(account.id, sizeof account.id, query_text(row, 1));
    copy_string(account.name, sizeof account.name, query_text(row, 2));
    return account;
}

static bool find(const Arcade *arcade, const char *sql, const SqlValue *values, Account *account)
{
    Query *query = query_open(arcade->database, sql, values);
    bool found = query_next(query);
    if (found)
        *account = account_in(query);
    query_close(query);
    return found;
}

static Accounts read_all(const Arcade *arcade, bool with_waiting)
{
    Accounts accounts = {0};
    Query *query =
        query_open(arcade->database, SELECT_ACCOUNTS "AND waiting <= ?1 ORDER BY name, id",
                   VALUES(NUMBER(with_waiting)));
    while (query_next(query)) {
        accounts.all = grow_array(accounts.all, accounts.count, sizeof(Account));
        accounts.all[accounts.count++] = account_in(query);
    }
    query_close(query);
    return accounts;
}

Accounts accounts_read(const Arcade *arcade)
{
    return read_all(arcade, !arcade->members_only);
}

Accounts accounts_read_with_waiting(const Arcade *arcade)
{
    return read_all(arcade, true);
}

size_t accounts_limit(const Arcade *arcade)
{
    return (size_t)database_number(arcade->database, "SELECT max(number) FROM accounts", NULL) + 1;
}

bool account_by_number(const Arcade *arcade, AccountNumber number, Account *account)
{
    return find(arcade, SELECT_ACCOUNTS "AND number = ?1", VALUES(NUMBER(number)), account);
}

bool account_by_id(const Arcade *arcade, const char *id, Account *account)
{
    return find(arcade, SELECT_ACCOUNTS "AND id = ?1", VALUES(TEXT(id)), account);
}

bool account_by_name(const Arcade *arcade, const char *name, Account *account)
{
    return find(arcade, SELECT_ACCOUNTS "AND name = ?1", VALUES(TEXT(name)), account);
}

/* Every key that ssh-keygen rejects has the same mark in place of a fingerprint. */
static const char *real_fingerprint(const char *fingerprint)
{
    return is_fingerprint(fingerprint) ? fingerprint : NULL;
}

bool account_by_key(const Arcade *arcade, const char *key, const char *fingerprint,
                    Account *account)
{
    if (find(arcade,
             SELECT_ACCOUNTS "AND number = (SELECT account FROM keys"
                             " WHERE key = ?1 OR fingerprint = ?2 ORDER BY key <> ?1)",
             VALUES(TEXT(key), TEXT(real_fingerprint(fingerprint))), account))
        return true;
    /* The id is derived from the key, so that the log gives a nameless visitor the same id each
     * time. */
    uint64_t label = HASH_START;
    for (const char *at = key; *at; at++)
        hash_byte(&label, (uint8_t)*at);
    *account = (Account){0};
    do
        snprintf(account->id, sizeof account->id, "%016" PRIx64, label++);
    while (database_number(arcade->database, "SELECT 1 FROM accounts WHERE id = ?1",
                           VALUES(TEXT(account->id))));
    return false;
}

void account_list_keys(const Arcade *arcade, AccountNumber number, Text *out)
{
    Query *query =
        query_open(arcade->database,
                   "SELECT coalesce(fingerprint, key) FROM keys WHERE account = ?1 ORDER BY rowid",
                   VALUES(NUMBER(number)));
    while (query_next(query)) {
        char fingerprint[FINGERPRINT_SIZE];
        fingerprint_of(query_text(query, 0), fingerprint);
        text_printf(out, " %s", fingerprint);
    }
    query_close(query);
}

int account_count_keys(const Arcade *arcade, AccountNumber number)
{
    return (int)database_number(arcade->database, "SELECT count(*) FROM keys WHERE account = ?1",
                                VALUES(NUMBER(number)));
}

bool account_must_wait(const Arcade *arcade, const Account *account)
{
    return arcade->members_only && (account->number == NO_ACCOUNT || account->waiting);
}

void account_create(const Arcade *arcade, Account *account)
{
    database_run(arcade->database, "INSERT INTO accounts (id, waiting) VALUES (?1, ?2)",
                 VALUES(TEXT(account->id), NUMBER(account->waiting)));
    account->number = database_number(arcade->database, "SELECT last_insert_rowid()", NULL);
}

void account_remove_key(const Arcade *arcade, const char *key, const char *fingerprint)
{
    database_run(arcade->database, "DELETE FROM keys WHERE key = ?1 OR fingerprint = ?2",
                 VALUES(TEXT(key), TEXT(real_fingerprint(fingerprint))));
}

void account_add_key(const Arcade *arcade, AccountNumber number, const char *key,
                     const char *fingerprint)
{
    account_remove_key(arcade, key, fingerprint);
    database_run(arcade->database, "INSERT INTO keys VALUES (?1, ?2, ?3)",
                 VALUES(TEXT(key), TEXT(real_fingerprint(fingerprint)), NUMBER(number)));
}

/* Replaces `key` with the next one that lacks a fingerprint, or with "". */
static void next_bare_key(const Arcade *arcade, char key[static KEY_SIZE])
{
    Query *query = query_open(arcade->database,
                              "SELECT min(key) FROM keys WHERE fingerprint IS NULL AND key > ?1",
                              VALUES(TEXT(key)));
    copy_string(key, KEY_SIZE, query_next(query) ? query_text(query, 0) : "");
    query_close(query);
}

void accounts_find_fingerprints(const Arcade *arcade)
{
    char key[KEY_SIZE] = "", fingerprint[FINGERPRINT_SIZE];
    for (next_bare_key(arcade, key); *key; next_bare_key(arcade, key)) {
        fingerprint_of(key, fingerprint);
        database_run(arcade->database, "UPDATE keys SET fingerprint = ?2 WHERE key = ?1",
                     VALUES(TEXT(key), TEXT(real_fingerprint(fingerprint))));
    }
}

bool name_is_free(const Arcade *arcade, const char *name, Problem *problem)
{
    if (!is_plain_name(name) || strlen(name) < SHORTEST_NAME || strlen(name) >= NAME_SIZE ||
        name[0] == '-')
        return problem_set(problem, "a name is %d to %d letters or digits", SHORTEST_NAME,
                           NAME_SIZE - 1);
    if (strncmp(name, "guest", strlen("guest")) == 0 || word_index(name, skill_names) >= 0 ||
        word_index(name, bot_names) >= 0)
        return problem_set(problem, "that name is kept for guests and bots");
    return !account_by_name(arcade, name, &(Account){0}) ||
           problem_set(problem, "that name is taken");
}

void account_set_name(const Arcade *arcade, Account *account, const char *name, const char *origin)
{
    database_run(arcade->database, "UPDATE accounts SET name = ?2 WHERE number = ?1",
                 VALUES(NUMBER(account->number), TEXT(name)));
    if (origin)
        database_run(arcade->database,
                     "UPDATE accounts SET named_at = ?2, named_from = ?3 WHERE number = ?1",
                     VALUES(NUMBER(account->number), NUMBER(clock_wall() / SECOND), TEXT(origin)));
    copy_string(account->name, sizeof account->name, name);
}

uint64_t accounts_named_from(const Arcade *arcade, const char *origin)
{
    return (uint64_t)database_number(
        arcade->database, "SELECT count(*) FROM accounts WHERE named_from = ?1 AND named_at > ?2",
        VALUES(TEXT(origin), NUMBER(clock_wall() / SECOND - SECONDS_A_DAY)));
}

void account_set_banned(const Arcade *arcade, Account *account, bool banned)
{
    account->banned = banned;
    database_run(arcade->database, "UPDATE accounts SET banned = ?2 WHERE number = ?1",
                 VALUES(NUMBER(account->number), NUMBER(banned)));
}

void account_approve(const Arcade *arcade, Account *account)
{
    account->waiting = false;
    database_run(arcade->database, "UPDATE accounts SET waiting = 0 WHERE number = ?1",
                 VALUES(NUMBER(account->number)));
}

void account_purge(const Arcade *arcade, const Account *account)
{
    const SqlValue *number = VALUES(NUMBER(account->number));
    database_run(
        arcade->database,
        "UPDATE accounts SET name = NULL, named_from = '', waiting = 1, purged = NOT banned"
        " WHERE number = ?1",
        number);
    database_run(arcade->database, "DELETE FROM link_codes WHERE account = ?1", number);
    if (!account->banned)
        database_run(arcade->database, "DELETE FROM keys WHERE account = ?1", number);
}
