/* sshd is asked for its settings, as only it knows which Match blocks and includes apply. */
#include "arcade/owner/checkup.h"

#include "arcade/openssh.h"
#include "base/numbers.h"
#include "base/words.h"
#include "store/config.h"
#include "store/scores.h"

#include <ftw.h>
#include <pwd.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef HAVE_SHADOW_H
#include <shadow.h>
#include <strings.h>
#endif

#define OWN_SHELL "/arcade-shell"

enum { ENOUGH_STARTUPS = 30, OPEN_FOLDERS = 8, MOST_FILES_NAMED = 10 };

typedef enum { UNSAFE, MISSING, ADVICE } Gravity;

typedef struct {
    const Arcade *arcade;
    const char *account;
    uid_t user;
    gid_t group;
    Text settings, *out;
    int faults, files_named;
} Checkup;

PRINTF_LIKE(3) static void find(Checkup *checkup, Gravity gravity, const char *format, ...)
{
    static const char *const gravities[] = {
        [UNSAFE] = "unsafe", [MISSING] = "missing", [ADVICE] = "advice"};
    Problem finding;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding.text, sizeof finding.text, format, arguments);
    va_end(arguments);
    make_printable(finding.text);
    text_printf(checkup->out, "%s: %s\n", gravities[gravity], finding.text);
    checkup->faults += gravity != ADVICE;
}

/* The value of a setting's next line from *from on, or "" if there is none. */
static Path next_value(const char **from, const char *key)
{
    size_t length = strlen(key);
    for (const char *line = *from; *line; line = *from) {
        int size = (int)strcspn(line, "\n");
        *from = line + size + !!line[size];
        if (strncasecmp(line, key, length) == 0 && line[length] == ' ')
            return path_of("%.*s", size - (int)length - 1, line + length + 1);
    }
    return (Path){""};
}

static Path value_of(const Checkup *checkup, const char *key)
{
    return next_value(&(const char *){text_string(&checkup->settings)}, key);
}

static void check_switches(Checkup *checkup)
{
    static const struct {
        const char *key, *wanted;
        Gravity gravity;
        const char *otherwise;
        bool for_guests;
    } switches[] = {
        {"DisableForwarding", "yes", UNSAFE, "visitors can reach your network", false},
        {"AllowTcpForwarding", "no", UNSAFE, "visitors may reach your network", false},
        {"AllowStreamLocalForwarding", "no", UNSAFE, "visitors may reach local sockets", false},
        {"AllowAgentForwarding", "no", UNSAFE, "visitors' agents are within the account's reach",
         false},
        {"X11Forwarding", "no", UNSAFE, "visitors can have xauth run", false},
        {"PermitTunnel", "no", UNSAFE, "visitors can open tunnels", false},
        {"PermitUserRC", "no", UNSAFE, "a file in the account's home is run at each login", false},
        {"PermitUserEnvironment", "no", UNSAFE, "a file in the account's home sets its environment",
         false},
        {"PermitEmptyPasswords", "no", UNSAFE, "guests do not need it", false},
        {"PasswordAuthentication", "no", ADVICE, "some visitors are asked for a password", false},
        {"PubkeyAuthentication", "yes", MISSING, "nobody can have an account", false},
        {"ExposeAuthInfo", "yes", MISSING, "every visitor is a guest", false},
        {"PermitTTY", "yes", MISSING, "nobody can play", false},
        {"MaxSessions", "1", ADVICE, "one login can start many visits", false},
        {"UsePAM", "yes", MISSING, "guests cannot come in", true},
        {"KbdInteractiveAuthentication", "yes", MISSING, "guests cannot come in", true},
    };
    for (int i = 0; i < COUNT_OF(switches); i++) {
        Path value = value_of(checkup, switches[i].key);
        if (strcmp(value.text, switches[i].wanted) != 0 &&
            (!switches[i].for_guests || checkup->arcade->guests))
            find(checkup, switches[i].gravity, "%s is '%.40s' and should be '%s': %s",
                 switches[i].key, value.text, switches[i].wanted, switches[i].otherwise);
    }
}

static void check_program(Checkup *checkup, const char *what, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !(status.st_mode & S_IXUSR))
        find(checkup, MISSING, "%s, %.200s, is not a program", what, path);
    else if ((status.st_mode & (S_IWGRP | S_IWOTH)) ||
             (status.st_uid == checkup->user && checkup->user != 0))
        find(checkup, UNSAFE, "%s, %.200s, should be writable by root alone", what, path);
}

static void check_command(Checkup *checkup)
{
    Path command = value_of(checkup, "ForceCommand");
    char *cursor = command.text;
    const char *program = word_next(&cursor), *word = word_next(&cursor);
    const char *name = program ? strrchr(program, '/') : NULL;
    if (!program || !word || strcmp(word, "arcade") != 0 ||
        strcmp(name ? name + 1 : program, "prospector") != 0)
        find(checkup, UNSAFE, "ForceCommand is not 'prospector arcade': visitors may get a shell");
    else if (name)
        check_program(checkup, "ForceCommand's program", program);
}

static void check_sshd(Checkup *checkup)
{
    static const char *const harmless[] = {"LANG",      "LANGUAGE", "TERM",
                                           "COLORTERM", "NO_COLOR", NULL};
    check_command(checkup);
    check_switches(checkup);
    const char *from = text_string(&checkup->settings);
    for (Path name; *(name = next_value(&from, "AcceptEnv")).text;)
        if (word_index(name.text, harmless) < 0 && strncmp(name.text, "LC_", strlen("LC_")) != 0)
            find(checkup, UNSAFE, "AcceptEnv lets visitors set %.40s", name.text);
    if (strcmp(value_of(checkup, "AuthorizedKeysCommand").text, "none") == 0)
        find(checkup, ADVICE,
             "there is no AuthorizedKeysCommand: only keys that you list can come in");
    if (strcmp(value_of(checkup, "ClientAliveInterval").text, "0") == 0)
        find(checkup, MISSING,
             "ClientAliveInterval is 0: a dropped link keeps its place and its game");
    long startups = strtol(value_of(checkup, "MaxStartups").text, NULL, 10);
    if (startups < ENOUGH_STARTUPS)
        find(checkup, ADVICE,
             "MaxStartups drops logins once %ld are under way; a club needs about 60:30:200",
             startups);
}

/* Returns whether a file of PAM's lets guests in. Only one that sshd alone reads may let in anyone.
 */
static bool check_guest_rules(Checkup *checkup, const char *path, bool is_shared, const char *shell)
{
    Text text = {0};
    bool found = false;
    read_file(path, CONFIG_SIZE_LIMIT, &text);
    for (char *cursor = text.data, *line; (line = strsep(&cursor, "\n"));) {
        Path rule = path_of("%.*s ", (int)strcspn(line, "#"), line);
        if (!strstr(rule.text, "pam_succeed_if") ||
            !strstr(rule.text, path_of(" user = %s ", checkup->account).text))
            continue;
        if (is_shared && !strstr(rule.text, " service = sshd "))
            find(checkup, UNSAFE,
                 "the rule for guests in %s lacks 'service = sshd', so su and the console follow "
                 "it too",
                 path);
        found |= !strstr(rule.text, OWN_SHELL) || strstr(shell, OWN_SHELL);
    }
    text_free(&text);
    return found;
}

static void check_password(Checkup *checkup, const struct passwd *user)
{
    const char *password = user->pw_passwd;
#ifdef HAVE_SHADOW_H
    const struct spwd *shadow = strcmp(password, "x") == 0 ? getspnam(user->pw_name) : NULL;
    password = shadow ? shadow->sp_pwdp : password;
#endif
    if (!*password)
        find(checkup, UNSAFE, "%s has an empty password, which su and the console accept",
             checkup->account);
    else if (strcmp(password, "x") == 0)
        find(checkup, ADVICE, "only root can see whether %s has an empty password",
             checkup->account);
    bool has_rule = check_guest_rules(checkup, "/etc/pam.d/sshd", false, user->pw_shell);
    has_rule |= check_guest_rules(checkup, "/etc/pam.d/common-auth", true, user->pw_shell);
    if (checkup->arcade->guests && !has_rule)
        find(checkup, MISSING,
             "no rule in /etc/pam.d lets guests in as %s; add it, or set 'guests no'",
             checkup->account);
}

static Checkup *walking; /* nftw takes no context */

static int check_file(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)place;
    if (kind == FTW_NS || kind == FTW_SL || S_ISSOCK(status->st_mode))
        return 0;
    int before = walking->faults;
    if ((status->st_mode & S_IWOTH) ||
        ((status->st_mode & S_IWGRP) && status->st_gid != walking->group))
        find(walking, UNSAFE, "others can write to %.300s (mode %03o)", path,
             (unsigned)status->st_mode & 0777);
    else if (status->st_uid != walking->user &&
             (status->st_uid != 0 ||
              strncmp(path, data_folder().text, strlen(data_folder().text)) == 0))
        find(walking, MISSING, "%.300s does not belong to %s", path, walking->account);
    return (walking->files_named += walking->faults - before) >= MOST_FILES_NAMED;
}

static void check_files(Checkup *checkup, const char *home)
{
    const Path secrets[] = {scores_folder(), path_of("%s/days", checkup->arcade->folder.text),
                            path_of("%s/visitors", checkup->arcade->folder.text)};
    struct stat status;
    walking = checkup;
    if (stat(home, &status) != 0)
        find(checkup, MISSING, "the account's home, %.300s, does not exist", home);
    else
        check_file(home, &status, FTW_D, NULL);
    nftw(config_folder().text, check_file, OPEN_FOLDERS, FTW_PHYS);
    nftw(data_folder().text, check_file, OPEN_FOLDERS, FTW_PHYS);
    walking = NULL;
    for (int i = 0; i < COUNT_OF(secrets); i++)
        if (stat(secrets[i].text, &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)))
            find(checkup, UNSAFE,
                 "%.300s has today's seeds in it, so its mode should be 700, not %03o",
                 secrets[i].text, (unsigned)status.st_mode & 0777);
    Text motd = {0};
    Problem problem;
    if (!arcade_motd(&motd, &problem))
        find(checkup, MISSING, "the message of the day: %s", problem.text);
    text_free(&motd);
}

bool checkup_run(const Arcade *arcade, const char *account, const char *sshd_config, Text *out,
                 Problem *problem)
{
    Checkup checkup = {arcade, account, .out = out};
    const struct passwd *user = getpwnam(account);
    if (!user)
        return problem_set(problem, "there is no account '%.40s'; --account names another",
                           account);
    Path home =
        path_of("%s", user->pw_uid == getuid() && getenv("HOME") ? getenv("HOME") : user->pw_dir);
    checkup.user = user->pw_uid;
    checkup.group = user->pw_gid;
    if (user->pw_uid == 0)
        find(&checkup, UNSAFE, "%s is root", account);
    if (strstr(user->pw_shell, "nologin") || strstr(user->pw_shell, "false"))
        find(&checkup, MISSING, "sshd cannot run the arcade through the shell %.200s",
             user->pw_shell);
    else
        check_program(&checkup, "the account's shell", user->pw_shell);
    if (!strstr(user->pw_shell, OWN_SHELL))
        find(&checkup, ADVICE, "the account's shell is not arcade-shell, which runs nothing else");
    check_password(&checkup, user);
    if (read_sshd_settings(account, sshd_config, &checkup.settings, problem))
        check_sshd(&checkup);
    else
        find(&checkup, MISSING, "%s", problem->text);
    check_files(&checkup, home.text);
    text_free(&checkup.settings);
    if (checkup.faults == 0)
        text_add_string(out, "nothing is unsafe or missing\n");
    return checkup.faults == 0 ||
           problem_set(problem, "%d to mend; see prospector-arcade(8)", checkup.faults);
}
