/* prospector arcade: what sshd runs for each visitor. */
#include "cli/arcade.h"

#include "base/numbers.h"
#include "base/words.h"
#include "ui/lobby.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_FILE = 16 * 1024 * 1024, LONGEST_WORD = 40 };

/* In the order of Ending. Nothing else that a visitor types is ever looked at. */
static const char *const script_commands[] = {"replay", "replay --json", "replay --quiet", NULL};

static bool is_harmless(const char *value)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_+.";
    return value && *value != '.' && strlen(value) <= LONGEST_WORD &&
           !value[strspn(value, allowed)];
}

/* The visitor chooses TERM and the locale, and either could name a file. All that we need of a
 * locale is whether it is UTF-8, so the host need not have theirs. */
static void tame_environment(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *locale = NULL;
    for (int i = 0; i < COUNT_OF(variables) && (!locale || !*locale); i++)
        locale = getenv(variables[i]);
    const char *set = locale ? locale + strcspn(locale, ".") : "";
    bool utf8 = strncasecmp(set, ".utf-8", 6) == 0 || strncasecmp(set, ".utf8", 5) == 0 ||
                (locale && strcasecmp(locale, "UTF-8") == 0);
    setenv("LC_ALL", utf8 ? "C.UTF-8" : "C", true);
    if (!is_harmless(getenv("TERM")))
        unsetenv("TERM");
}

static Status show_lobby(const Arguments *arguments, Lobby *lobby, Problem *problem)
{
    if (!isatty(STDIN_FILENO)) {
        problem_set(problem, "the arcade needs a terminal: use 'ssh -t'; or, for a script, 'ssh "
                             "HOST replay < FILE'");
        return STATUS_REFUSED;
    }
    App *app = lobby->app = prepare_app(arguments, problem);
    if (!app)
        return STATUS_REFUSED;
    app->preferences.keep = (size_t)lobby->arcade->keep;
    app->hosting.idle_limit = (Nanos)lobby->arcade->idle_seconds * SECOND;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGEST_FILE, LARGEST_FILE});
    bool opened = app_open(app, false, problem);
    if (opened)
        lobby_run(lobby);
    if (app->frames > 0)
        arcade_log(lobby->arcade, "played %s %s: %" PRIu64 " frames, %" PRIu64 " late",
                   lobby->visitor->id, lobby->visitor->name, app->frames, app->late_frames);
    app_destroy(app);
    return opened ? STATUS_OK : STATUS_REFUSED;
}

static bool may_enter(const Arcade *arcade, const Visitor *visitor, Problem *problem)
{
    if (visitor->banned)
        return problem_set(problem, "this key is banned from the arcade");
    return *visitor->key || arcade->guests ||
           problem_set(problem, "this arcade takes no guests: please come with an SSH key");
}

static Status receive(const Arguments *arguments, const Arcade *arcade)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND"), *connection = getenv("SSH_CONNECTION");
    int script = command ? word_index(command, script_commands) : -1;
    char key[KEY_SIZE], from[64];
    copy_string(from, sizeof from, connection ? connection : "local");
    from[strcspn(from, " ")] = '\0';
    read_login_key(getenv("SSH_USER_AUTH"), key);
    Visitor visitor = {.id = "guest"};
    if (*key)
        visitor_for_key(arcade, key, &visitor);

    Problem problem;
    Booth booth;
    bool known =
        !command || !*command || script >= 0 ||
        problem_set(&problem,
                    "the only commands here are 'replay', 'replay --json' and 'replay --quiet'");
    if (!known || !may_enter(arcade, &visitor, &problem) || !booth_take(arcade, &booth, &problem)) {
        arcade_log(arcade, "refused %s %s %s: %s", visitor.id, *visitor.name ? visitor.name : "-",
                   from, problem.text);
        return known ? fail(&problem) : refuse(&problem);
    }
    if (!*key)
        visitor_as_guest(arcade, &booth, &visitor);
    arcade_log(arcade, "%s %s %s %s", script >= 0 ? "script" : "came", visitor.id,
               *visitor.name ? visitor.name : "-", from);
    Status status = STATUS_OK;
    if (script >= 0)
        status = arcade_run_script(arcade, (Ending)script);
    else if (show_lobby(arguments, &(Lobby){NULL, arcade, &booth, &visitor}, &problem) != STATUS_OK)
        status = refuse(&problem);
    arcade_log(arcade, "left %s %s %s", visitor.id, *visitor.name ? visitor.name : "-", from);
    if (!*visitor.key)
        visitor_clear_guest(&visitor);
    close(booth.fd);
    return status;
}

static Status run(const Arguments *arguments)
{
    Arcade arcade;
    Problem problem;
    if (!arcade_load(&arcade, option_text(arguments, "config"), &problem))
        return refuse(&problem);
    if (arguments->operand_count > 0)
        return arcade_do_for_owner(&arcade, arguments->operands, arguments->operand_count);
    tame_environment();
    return receive(arguments, &arcade);
}

const Subcommand arcade_command = {
    "arcade",
    "[log | ban WHO | unban WHO | remove-score GAME RANK [DATE]]",
    "Runs a public SSH host's front door, or its owner's chores",
    "prospector arcade ban mallet",
    .most = 4,
    .options =
        (const Option[]){{"config", "FILE", "the limits (default ~/.config/prospector/arcade)"},
                         {0}},
    .run = run,
};
