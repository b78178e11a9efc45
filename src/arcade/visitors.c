/* Accounts on disk: keys, names and bans. */
#include "arcade/visitors.h"

#include "base/hash.h"
#include "base/words.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { SHORTEST_NAME = 2, AUTH_FILE_LIMIT = 64 * 1024 };

void read_login_key(const char *path, char key[static KEY_SIZE])
{
    static const char method[] = "publickey ";
    Text text = {0};
    const char *line =
        path && read_file(path, AUTH_FILE_LIMIT, &text) ? strstr(text_string(&text), method) : NULL;
    copy_string(key, KEY_SIZE, line ? line + strlen(method) : "");
    key[strcspn(key, "\r\n")] = '\0';
    text_free(&text);
}

static bool read_field(const Path *folder, const char *field, char *value, size_t size)
{
    Text text = {0};
    bool found = read_file(path_of("%s/%s", folder->text, field).text, size, &text);
    copy_string(value, size, found ? text_string(&text) : "");
    text_free(&text);
    return found;
}

static bool write_field(const Path *folder, const char *field, const char *value)
{
    Text text = {0};
    text_add_string(&text, value);
    bool written = make_folders(folder->text) &&
                   replace_file(path_of("%s/%s", folder->text, field).text, &text);
    text_free(&text);
    return written;
}

/* Returns whether the account exists. */
static bool read_account(const Arcade *arcade, const char *id, Visitor *visitor)
{
    copy_string(visitor->id, sizeof visitor->id, id);
    visitor->folder = path_of("%s/visitors/%s", arcade->folder.text, id);
    visitor->banned = access(path_of("%s/banned", visitor->folder.text).text, F_OK) == 0;
    if (!read_field(&visitor->folder, "name", visitor->name, sizeof visitor->name) ||
        !is_plain_name(visitor->name))
        visitor->name[0] = '\0';
    return read_field(&visitor->folder, "key", visitor->key, sizeof visitor->key);
}

/* The hash only picks a folder. It is the whole key, kept there, that proves whose that is. */
void visitor_for_key(const Arcade *arcade, const char *key, Visitor *visitor)
{
    uint64_t hash = HASH_START;
    for (const char *at = key; *at; at++)
        hash_byte(&hash, (uint8_t)*at);
    char id[VISITOR_ID_SIZE];
    do
        snprintf(id, sizeof id, "%016" PRIx64, hash++);
    while (read_account(arcade, id, visitor) && strcmp(visitor->key, key) != 0);
    copy_string(visitor->key, sizeof visitor->key, key);
}

bool visitor_by_name_or_id(const Arcade *arcade, const char *word, Visitor *visitor)
{
    Path names = path_of("%s/names", arcade->folder.text);
    char id[VISITOR_ID_SIZE];
    if (!is_plain_name(word))
        return false;
    if (!read_field(&names, word, id, sizeof id))
        copy_string(id, sizeof id, word);
    return is_plain_name(id) && read_account(arcade, id, visitor);
}

void visitor_clear_guest(const Visitor *visitor)
{
    remove_tree(visitor->folder.text);
}

void visitor_as_guest(const Arcade *arcade, const Booth *booth, Visitor *visitor)
{
    *visitor = (Visitor){.id = "guest",
                         .folder = path_of("%s/guests/%d", arcade->folder.text, booth->number)};
    snprintf(visitor->name, sizeof visitor->name, "guest-%u", (unsigned)booth->number % 100000);
    visitor_clear_guest(visitor);
}

static bool is_allowed(const char *name, Problem *problem)
{
    if (!is_plain_name(name) || strlen(name) < SHORTEST_NAME || strlen(name) >= NAME_SIZE ||
        name[0] == '-')
        return problem_set(problem, "a name is %d to %d letters or digits", SHORTEST_NAME,
                           NAME_SIZE - 1);
    return (strncmp(name, "guest", strlen("guest")) != 0 && word_index(name, skill_names) < 0) ||
           problem_set(problem, "that name is kept for guests and bots");
}

static bool claim(const Arcade *arcade, Visitor *visitor, const char *name, Problem *problem)
{
    Path names = path_of("%s/names", arcade->folder.text);
    char key[KEY_SIZE], owner[VISITOR_ID_SIZE];
    copy_string(key, sizeof key, visitor->key);
    visitor_for_key(arcade, key, visitor);
    if (*visitor->name) /* chosen meanwhile, on another connection */
        return true;
    if (read_field(&names, name, owner, sizeof owner) && strcmp(owner, visitor->id) != 0)
        return problem_set(problem, "that name is taken");
    if (!write_field(&visitor->folder, "key", key) || !write_field(&names, name, visitor->id) ||
        !write_field(&visitor->folder, "name", name))
        return problem_set(problem, "the name cannot be saved: %s", strerror(errno));
    copy_string(visitor->name, sizeof visitor->name, name);
    return true;
}

bool visitor_claim_name(const Arcade *arcade, Visitor *visitor, const char *name, Problem *problem)
{
    if (!is_allowed(name, problem) || !arcade_has_disk(arcade, problem))
        return false;
    int lock = lock_folder(arcade->folder.text);
    if (lock < 0)
        return problem_set(problem, "the name cannot be saved: %s", strerror(errno));
    bool claimed = claim(arcade, visitor, name, problem);
    close(lock);
    return claimed;
}

bool visitor_set_banned(const Visitor *visitor, bool banned, Problem *problem)
{
    bool done =
        banned ? write_field(&visitor->folder, "key", visitor->key) &&
                     write_field(&visitor->folder, "banned", "")
               : unlink(path_of("%s/banned", visitor->folder.text).text) == 0 || errno == ENOENT;
    return done || problem_set(problem, "%s: %s", visitor->folder.text, strerror(errno));
}
