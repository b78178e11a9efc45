/* Applies sshd's lists of users and groups, and its authentication methods, as sshd_config(5)
 * describes them. */
#include "arcade/admin/login_rules.h"

#include "base/words.h"

#include <fnmatch.h>
#include <grp.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MOST_GROUPS = 256 };

typedef bool Matcher(char *word, const struct passwd *user);

typedef enum { NOT_SET, NONE_MATCHES, ONE_MATCHES } ListResult;

/* sshd prints a list on one line or on several. */
static ListResult search(const char *settings, const char *key, Matcher *matches,
                         const struct passwd *user)
{
    ListResult result = NOT_SET;
    Text copy = {0};
    text_add_string(&copy, settings);
    for (char *cursor = copy.data, *line; (line = strsep(&cursor, "\n"));) {
        const char *name = word_next(&line);
        if (!name || strcasecmp(name, key) != 0)
            continue;
        for (char *word; result != ONE_MATCHES && (word = word_next(&line));)
            result = matches(word, user) ? ONE_MATCHES : NONE_MATCHES;
    }
    text_free(&copy);
    return result;
}

/* USER@HOST counts only if it is about every host. */
static bool matches_user(char *pattern, const struct passwd *user)
{
    char *host = strrchr(pattern, '@');
    if (host)
        *host++ = '\0';
    return fnmatch(pattern, user->pw_name, 0) == 0 && (!host || strcmp(host, "*") == 0);
}

/* An owner who lists hosts for the account has chosen who may come. */
static bool matches_user_from_some_host(char *pattern, const struct passwd *user)
{
    pattern[strcspn(pattern, "@")] = '\0';
    return matches_user(pattern, user);
}

static bool matches_group(char *pattern, const struct passwd *user)
{
    gid_t groups[MOST_GROUPS];
    int count = MOST_GROUPS;
    getgrouplist(user->pw_name, user->pw_gid, (void *)groups, &count);
    for (int i = 0; i < count && i < MOST_GROUPS; i++) {
        const struct group *group = getgrgid(groups[i]);
        if (group && fnmatch(pattern, group->gr_name, 0) == 0)
            return true;
    }
    return false;
}

/* Each word lists methods that must all succeed, and a visitor can pass only one. */
static bool admits_a_key(char *methods, const struct passwd *user)
{
    (void)user;
    return word_index(methods, (const char *const[]){"any", "publickey", NULL}) >= 0;
}

static bool admits_a_guest(char *methods, const struct passwd *user)
{
    static const char *const enough[] = {"any", "keyboard-interactive", "keyboard-interactive:pam",
                                         NULL};
    (void)user;
    return word_index(methods, enough) >= 0;
}

void find_login_barriers(const char *settings, const struct passwd *user, bool has_guests,
                         Text *out)
{
    static const struct {
        const char *key;
        Matcher *matches;
        ListResult barring;
        const char *fault;
        bool for_guests;
    } rules[] = {
        {"DenyUsers", matches_user, ONE_MATCHES, "names the account", false},
        {"DenyGroups", matches_group, ONE_MATCHES, "names a group of the account", false},
        {"AllowUsers", matches_user_from_some_host, NONE_MATCHES, "does not name the account",
         false},
        {"AllowGroups", matches_group, NONE_MATCHES, "names no group of the account", false},
        {"AuthenticationMethods", admits_a_key, NONE_MATCHES, "does not accept a key alone", false},
        {"AuthenticationMethods", admits_a_guest, NONE_MATCHES,
         "does not accept keyboard-interactive alone", true}};
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++)
        if ((has_guests || !rules[i].for_guests) &&
            search(settings, rules[i].key, rules[i].matches, user) == rules[i].barring)
            text_printf(out, "%s %s: %s cannot log in as %s\n", rules[i].key, rules[i].fault,
                        rules[i].for_guests ? "guests" : "visitors", user->pw_name);
}
