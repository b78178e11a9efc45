/* Imports accounts. An older release's visitors/ID/ has `key`, `name`, and perhaps `banned` and
 * `origin`. Once an account is in the database, only a first name is still taken from there. */
#include "arcade/db/status_file.h"
#include "arcade/import/parts.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_KEY_FILE = 64 * KEY_SIZE };

static Path file_of(const Import *import, const Account *account, const char *name)
{
    return path_of("%s/%s", account_folder(import->arcade, account->id).text, name);
}

static void import_keys(const Import *import, const Account *account)
{
    Path path = file_of(import, account, "key");
    Text keys = {0};
    bool has_key = false;
    read_file(path.text, LARGEST_KEY_FILE, &keys);
    for (char *cursor = keys.data, *key; (key = strsep(&cursor, "\r\n"));) {
        if (!*key)
            continue;
        has_key = true;
        database_run(
            import->arcade->database, "INSERT OR IGNORE INTO keys VALUES (?1, ?2, ?3)",
            VALUES(TEXT(key), TEXT(is_fingerprint(key) ? key : NULL), NUMBER(account->number)));
    }
    text_free(&keys);
    if (!has_key) {
        old_file_mark_read(import->arcade, path.text);
        old_file_report(import, path.text, "it has no key that can be read");
    }
}

static void import_name(const Import *import, Account *account)
{
    const Arcade *arcade = import->arcade;
    Path path = file_of(import, account, "name");
    char name[NAME_SIZE], origin[ADDRESS_SIZE];
    struct stat status;
    if (!old_file_has_changed(arcade, path.text) || stat(path.text, &status) != 0)
        return;
    old_file_mark_read(arcade, path.text);
    if (!status_file_read(path.text, name, sizeof name) || !is_plain_name(name)) {
        old_file_report(import, path.text, "it has no name that can be read");
        return;
    }
    if (account_by_name(arcade, name, &(Account){0})) {
        old_file_report(import, path.text, "another member has that name");
        return;
    }
    status_file_read(file_of(import, account, "origin").text, origin, sizeof origin);
    database_run(
        arcade->database,
        "UPDATE accounts SET name = ?2, named_at = ?3, named_from = ?4 WHERE number = ?1",
        VALUES(NUMBER(account->number), TEXT(name), NUMBER(status.st_mtime), TEXT(origin)));
    database_run(arcade->database,
                 "INSERT OR IGNORE INTO disk_use (folder, origin) VALUES ('visitors/' || ?1, ?2)",
                 VALUES(TEXT(account->id), TEXT(origin)));
}

static void import_account(const Import *import, const char *id)
{
    const Arcade *arcade = import->arcade;
    Account account = {0};
    copy_string(account.id, sizeof account.id, id);
    if (strlen(id) >= sizeof account.id || access(file_of(import, &account, "key").text, F_OK) != 0)
        return;
    if (!database_number(arcade->database, "SELECT 1 FROM accounts WHERE id = ?1",
                         VALUES(TEXT(id)))) {
        account.waiting = access(file_of(import, &account, "name").text, F_OK) != 0;
        account_create(arcade, &account);
        import_keys(import, &account);
        if (access(file_of(import, &account, "banned").text, F_OK) == 0)
            account_set_banned(arcade, &account, true);
    }
    if (account_by_id(arcade, id, &account) && !*account.name)
        import_name(import, &account);
}

void import_accounts(const Import *import)
{
    Listing ids = list_folder(account_folder(import->arcade, "").text, "");
    for (size_t i = 0; i < ids.count; i++)
        import_account(import, ids.names[i]);
    listing_free(&ids);
}
