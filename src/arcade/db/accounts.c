/* Stores accounts. visitors/ID/ has `key`, `name` and perhaps `banned`; names/NAME has the id. */
#include "arcade/db/accounts.h"

#include "arcade/db/status_file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/words.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SHORTEST_NAME = 2, KEYS_LIMIT = 64 * KEY_SIZE };

Path account_folder(const Arcade *arcade, const char *id)
{
    return path_of("%s/visitors/%s", arcade->folder.text, id);
}

static Path field_of(const Arcade *arcade, const char *id, const char *field)
{
    return path_of("%s/%s", account_folder(arcade, id).text, field);
}

static Path name_file(const Arcade *arcade, const char *name)
{
    return path_of("%s/names/%s", arcade->folder.text, name);
}

bool account_read(const Arcade *arcade, const char *id, Account *account)
{
    Account read = {0};
    if (!is_plain_name(id) || strlen(id) >= sizeof read.id)
        return false;
    copy_string(read.id, sizeof read.id, id);
    read.banned = access(field_of(arcade, id, "banned").text, F_OK) == 0;
    if (!status_file_read(field_of(arcade, id, "name").text, read.name, sizeof read.name) ||
        !is_plain_name(read.name))
        *read.name = '\0';
    *account = read;
    return access(field_of(arcade, read.id, "key").text, F_OK) == 0;
}

Accounts accounts_read(const Arcade *arcade)
{
    Listing ids = list_folder(account_folder(arcade, "").text, "");
    Accounts accounts = {allocate(ids.count * sizeof(Account)), 0};
    for (size_t i = 0; i < ids.count; i++)
        accounts.count += account_read(arcade, ids.names[i], &accounts.all[accounts.count]);
    listing_free(&ids);
    return accounts;
}

static int by_id(const void *id, const void *account)
{
    return strcmp(id, ((const Account *)account)->id);
}

const Account *accounts_by_id(const Accounts *accounts, const char *id)
{
    return bsearch(id, accounts->all, accounts->count, sizeof(Account), by_id);
}

const Account *accounts_by_name(const Accounts *accounts, const char *name)
{
    for (size_t i = 0; *name && i < accounts->count; i++)
        if (strcmp(accounts->all[i].name, name) == 0)
            return &accounts->all[i];
    return NULL;
}

/* A file in names/ counts only if its account agrees, as an interrupted change may leave one. */
bool account_by_name(const Arcade *arcade, const char *name, Account *account)
{
    char id[ACCOUNT_ID_SIZE];
    return is_plain_name(name) && status_file_read(name_file(arcade, name).text, id, sizeof id) &&
           account_read(arcade, id, account) && strcmp(account->name, name) == 0;
}

void account_keys(const Arcade *arcade, const char *id, Text *keys)
{
    read_file(field_of(arcade, id, "key").text, KEYS_LIMIT, keys);
}

char *key_next(char **cursor)
{
    char *key;
    while ((key = strsep(cursor, "\r\n")) && !*key)
        continue;
    return key;
}

static bool lists_key(const Arcade *arcade, const char *id, const char *key,
                      const char *fingerprint)
{
    Text keys = {0};
    bool listed = false;
    account_keys(arcade, id, &keys);
    for (char *cursor = keys.data, *line; !listed && (line = key_next(&cursor));)
        listed = strcmp(line, key) == 0 || (is_fingerprint(line) && strcmp(line, fingerprint) == 0);
    text_free(&keys);
    return listed;
}

bool account_by_key(const Arcade *arcade, const char *key, const char *fingerprint,
                    Account *account)
{
    Listing ids = list_folder(account_folder(arcade, "").text, "");
    bool found = false;
    for (size_t i = 0; !found && i < ids.count; i++)
        found = lists_key(arcade, ids.names[i], key, fingerprint) &&
                account_read(arcade, ids.names[i], account);
    listing_free(&ids);
    if (found)
        return true;
    /* The id is derived from the key, so that the log gives a nameless visitor the same id each
     * time. */
    uint64_t label = HASH_START;
    for (const char *at = key; *at; at++)
        hash_byte(&label, (uint8_t)*at);
    *account = (Account){0};
    do
        snprintf(account->id, sizeof account->id, "%016" PRIx64, label++);
    while (access(field_of(arcade, account->id, "key").text, F_OK) == 0);
    return false;
}

static bool cannot_save(Problem *problem)
{
    return problem_set(problem, "the account cannot be saved: %s", strerror(errno));
}

int accounts_lock(const Arcade *arcade, Problem *problem)
{
    int lock = lock_folder(arcade->folder.text);
    if (lock < 0)
        cannot_save(problem);
    return lock;
}

static bool store(Path folder, Path path, const char *value, Problem *problem)
{
    Text text = {0};
    text_add_string(&text, value);
    bool stored =
        (make_folders(folder.text) && replace_file(path.text, &text)) || cannot_save(problem);
    text_free(&text);
    return stored;
}

/* A NULL value removes the field. */
static bool set_field(const Arcade *arcade, const Account *account, const char *field,
                      const char *value, Problem *problem)
{
    Path path = field_of(arcade, account->id, field);
    return value ? store(account_folder(arcade, account->id), path, value, problem)
                 : unlink(path.text) == 0 || errno == ENOENT || cannot_save(problem);
}

bool account_set_keys(const Arcade *arcade, const Account *account, const char *keys,
                      Problem *problem)
{
    if (strlen(keys) > KEYS_LIMIT) /* They could not be read back. */
        return problem_set(problem, "the account has no room for another key; remove one first");
    return set_field(arcade, account, "key", keys, problem);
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

bool account_set_name(const Arcade *arcade, Account *account, const char *name, Problem *problem)
{
    if ((*name && !store(name_file(arcade, ""), name_file(arcade, name), account->id, problem)) ||
        !set_field(arcade, account, "name", *name ? name : NULL, problem))
        return false;
    if (*account->name)
        unlink(name_file(arcade, account->name).text);
    copy_string(account->name, sizeof account->name, name);
    return true;
}

bool account_set_banned(const Arcade *arcade, Account *account, bool banned, Problem *problem)
{
    account->banned = banned;
    return set_field(arcade, account, "banned", banned ? "" : NULL, problem);
}
