/* Implements `arcade check`. It asks sshd for its settings, because only sshd knows which Match
 * blocks and includes apply. */
#include "arcade/admin/setup_check.h"

#include "arcade/admin/damage.h"
#include "arcade/admin/login_rules.h"
#include "arcade/db/open.h"
#include "arcade/openssh.h"
#include "base/numbers.h"
#include "base/words.h"
#include "store/files/config.h"
#include "store/records/scores.h"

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

enum { ENOUGH_STARTUPS = 30, MOST_FILES_NAMED = 10 };

typedef enum { UNSAFE, MISSING, DAMAGED, ADVICE } Severity;

typedef struct {
    const Arcade *arcade;
    const char *account;
    uid_t user;
    gid_t group;
    Text settings, *out;
    int faults, files_named;
} SetupCheck;

PRINTF_LIKE(3) static void report(SetupCheck *check, Severity severity, const char *format, ...)
{
    static const char *const severities[] = {
        [UNSAFE] = "unsafe", [MISSING] = "missing", [DAMAGED] = "damaged", [ADVICE] = "advice"};
    Problem finding;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding.text, sizeof finding.text, format, arguments);
    va_end(arguments);
    make_printable(finding.text);
    text_printf(check->out, "%s: %s\n", severities[severity], finding.text);
    check->faults += severity != ADVICE;
}

/* Reports each line, and frees them. */
static void report_lines(SetupCheck *check, Severity severity, Text *lines)
{
    for (char *cursor = lines->data, *line; (line = strsep(&cursor, "\n")) && *line;)
        report(check, severity, "%s", line);
    text_free(lines);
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

static Path value_of(const SetupCheck *check, const char *key)
{
    return next_value(&(const char *){text_string(&check->settings)}, key);
}

static void check_switches(SetupCheck *check)
{
    static const struct {
        const char *key, *wanted;
        Severity severity;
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
        Path value = value_of(check, switches[i].key);
        if (strcmp(value.text, switches[i].wanted) != 0 &&
            (!switches[i].for_guests || check->arcade->guests))
            report(check, switches[i].severity, "%s is '%.40s' and should be '%s': %s",
                   switches[i].key, value.text, switches[i].wanted, switches[i].otherwise);
    }
}

static void check_program(SetupCheck *check, const char *what, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !(status.st_mode & S_IXUSR))
        report(check, MISSING, "%s, %.200s, is not a program", what, path);
    else if ((status.st_mode & (S_IWGRP | S_IWOTH)) ||
             (status.st_uid == check->user && check->user != 0))
        report(check, UNSAFE, "%s, %.200s, should be writable by root alone", what, path);
}

static void check_command(SetupCheck *check)
{
    Path command = value_of(check, "ForceCommand");
    char *cursor = command.text;
    const char *program = word_next(&cursor), *word = word_next(&cursor);
    const char *name = program ? strrchr(program, '/') : NULL;
    if (!program || !word || strcmp(word, "arcade") != 0 ||
        strcmp(name ? name + 1 : program, "prospector") != 0)
        report(check, UNSAFE, "ForceCommand is not 'prospector arcade': visitors may get a shell");
    else if (name)
        check_program(check, "ForceCommand's program", program);
}

static void check_sshd(SetupCheck *check, const struct passwd *user)
{
    static const char *const harmless[] = {"LANG",      "LANGUAGE", "TERM",
                                           "COLORTERM", "NO_COLOR", NULL};
    check_command(check);
    check_switches(check);
    Text barriers = {0};
    find_login_barriers(text_string(&check->settings), user, check->arcade->guests, &barriers);
    report_lines(check, MISSING, &barriers);
    const char *from = text_string(&check->settings);
    for (Path name; *(name = next_value(&from, "AcceptEnv")).text;)
        if (word_index(name.text, harmless) < 0 && strncmp(name.text, "LC_", strlen("LC_")) != 0)
            report(check, UNSAFE, "AcceptEnv lets visitors set %.40s", name.text);
    if (strcmp(value_of(check, "AuthorizedKeysCommand").text, "none") == 0)
        report(check, ADVICE,
               "there is no AuthorizedKeysCommand: only keys that you list can come in");
    if (strcmp(value_of(check, "ClientAliveInterval").text, "0") == 0)
        report(check, MISSING,
               "ClientAliveInterval is 0: a dropped link keeps its place and its game");
    long startups = strtol(value_of(check, "MaxStartups").text, NULL, 10);
    if (startups < ENOUGH_STARTUPS)
        report(check, ADVICE,
               "MaxStartups drops logins once %ld are under way; a club needs about 60:30:200",
               startups);
}

/* Returns whether a PAM file lets guests in. If other services share the file, the rule must be
 * limited to sshd. */
static bool check_guest_rules(SetupCheck *check, const char *path, bool is_shared,
                              const char *shell)
{
    Text text = {0};
    bool found = false;
    read_file(path, CONFIG_SIZE_LIMIT, &text);
    for (char *cursor = text.data, *line; (line = strsep(&cursor, "\n"));) {
        Path rule = path_of("%.*s ", (int)strcspn(line, "#"), line);
        if (!strstr(rule.text, "pam_succeed_if") ||
            !strstr(rule.text, path_of(" user = %s ", check->account).text))
            continue;
        if (is_shared && !strstr(rule.text, " service = sshd "))
            report(check, UNSAFE,
                   "the rule for guests in %s lacks 'service = sshd', so su and the console follow "
                   "it too",
                   path);
        found |= !strstr(rule.text, OWN_SHELL) || strstr(shell, OWN_SHELL);
    }
    text_free(&text);
    return found;
}

static void check_password(SetupCheck *check, const struct passwd *user)
{
    const char *password = user->pw_passwd;
#ifdef HAVE_SHADOW_H
    const struct spwd *shadow = strcmp(password, "x") == 0 ? getspnam(user->pw_name) : NULL;
    password = shadow ? shadow->sp_pwdp : password;
#endif
    if (!*password)
        report(check, UNSAFE, "%s has an empty password, which su and the console accept",
               check->account);
    else if (strcmp(password, "x") == 0)
        report(check, ADVICE, "only root can see whether %s has an empty password", check->account);
    bool has_rule = check_guest_rules(check, "/etc/pam.d/sshd", false, user->pw_shell);
    has_rule |= check_guest_rules(check, "/etc/pam.d/common-auth", true, user->pw_shell);
    if (check->arcade->guests && !has_rule)
        report(check, MISSING,
               "no rule in /etc/pam.d lets guests in as %s; add it, or set 'guests no'",
               check->account);
}

static SetupCheck *walking; /* nftw takes no context */

static int check_file(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)place;
    if (kind == FTW_NS || kind == FTW_SL || S_ISSOCK(status->st_mode))
        return 0;
    int before = walking->faults;
    if ((status->st_mode & S_IWOTH) ||
        ((status->st_mode & S_IWGRP) && status->st_gid != walking->group))
        report(walking, UNSAFE, "others can write to %.300s (mode %03o)", path,
               (unsigned)status->st_mode & 0777);
    else if (status->st_uid != walking->user &&
             (status->st_uid != 0 ||
              strncmp(path, data_folder().text, strlen(data_folder().text)) == 0))
        report(walking, MISSING, "%.300s does not belong to %s", path, walking->account);
    return (walking->files_named += walking->faults - before) >= MOST_FILES_NAMED;
}

static void check_files(SetupCheck *check, const char *home)
{
    const Path secrets[] = {scores_folder(),
                            path_of("%s/days", check->arcade->folder.text),
                            path_of("%s/visitors", check->arcade->folder.text),
                            path_of("%s/replays", check->arcade->folder.text),
                            path_of("%s/" DATABASE_FILE, check->arcade->folder.text),
                            path_of("%s/" SNAPSHOT_FILE, check->arcade->folder.text)};
    struct stat status;
    walking = check;
    if (stat(home, &status) != 0)
        report(check, MISSING, "the account's home, %.300s, does not exist", home);
    else
        check_file(home, &status, FTW_D, NULL);
    nftw(config_folder().text, check_file, OPEN_FOLDERS, FTW_PHYS);
    nftw(data_folder().text, check_file, OPEN_FOLDERS, FTW_PHYS);
    walking = NULL;
    for (int i = 0; i < COUNT_OF(secrets); i++)
        if (stat(secrets[i].text, &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)))
            report(check, UNSAFE,
                   "%.300s has today's seeds in it, so its mode should be %03o, not %03o",
                   secrets[i].text, (unsigned)status.st_mode & S_IRWXU,
                   (unsigned)status.st_mode & 0777);
    Text motd = {0};
    Problem problem;
    if (!arcade_motd(&motd, &problem))
        report(check, MISSING, "the message of the day: %s", problem.text);
    text_free(&motd);
}

bool check_setup(AdminCommand *command, Problem *problem)
{
    const char *account = command->account, *sshd_config = command->sshd_config;
    Text *out = &command->out;
    SetupCheck check = {command->arcade, account, .out = out};
    if (*command->settings_fault.text)
        report(&check, MISSING, "%s", command->settings_fault.text);
    const struct passwd *user = getpwnam(account);
    if (!user)
        return problem_set(problem, "there is no account '%.40s'; --account names another",
                           account);
    Path home =
        path_of("%s", user->pw_uid == getuid() && getenv("HOME") ? getenv("HOME") : user->pw_dir);
    check.user = user->pw_uid;
    check.group = user->pw_gid;
    if (user->pw_uid == 0)
        report(&check, UNSAFE, "%s is root", account);
    if (strstr(user->pw_shell, "nologin") || strstr(user->pw_shell, "false"))
        report(&check, MISSING, "sshd cannot run the arcade through the shell %.200s",
               user->pw_shell);
    else
        check_program(&check, "the account's shell", user->pw_shell);
    if (!strstr(user->pw_shell, OWN_SHELL))
        report(&check, ADVICE, "the account's shell is not arcade-shell, which runs nothing else");
    check_password(&check, user);
    if (read_sshd_settings(account, sshd_config, &check.settings, problem))
        check_sshd(&check, user);
    else
        report(&check, MISSING, "%s", problem->text);
    check_files(&check, home.text);
    Text damage = {0};
    find_damage(command->arcade, &damage);
    report_lines(&check, DAMAGED, &damage);
    text_free(&check.settings);
    if (check.faults == 0)
        text_add_string(out, "nothing is unsafe or missing\n");
    return check.faults == 0 ||
           problem_set(problem, "%d to mend; see prospector-arcade(8)", check.faults);
}
