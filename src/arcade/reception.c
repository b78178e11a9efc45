/* Who a visitor is, whether they may come in, and what they came for. */
#include "arcade/reception.h"

#include "arcade/lobby.h"
#include "arcade/visitor_script.h"
#include "base/words.h"
#include "term/entry.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { LARGEST_FILE = 16 * 1024 * 1024, LONGEST_WORD = 40 };

/* Nothing else that a visitor types is ever looked at. */
static const char *const script_commands[] = {[ENDING_SUMMARY] = "replay",
                                              [ENDING_JSON] = "replay --json",
                                              [ENDING_QUIET] = "replay --quiet",
                                              NULL};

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
    setenv("LC_ALL", environment_says_utf8() ? "C.UTF-8" : "C", true);
    if (!is_harmless(getenv("TERM")))
        unsetenv("TERM");
}

static Status show_lobby(Hall *hall, App *(*make_app)(Problem *), Problem *problem)
{
    if (!isatty(STDIN_FILENO)) {
        problem_set(problem, "the arcade needs a terminal: use 'ssh -t'; or, for a script, 'ssh "
                             "HOST replay < FILE'");
        return STATUS_REFUSED;
    }
    App *app = hall->app = make_app(problem);
    if (!app)
        return STATUS_REFUSED;
    app->preferences.values[PREFER_KEEP] = (int)hall->arcade->keep;
    app->is_hosted = true;
    app->idle_limit = (Nanos)hall->arcade->idle_seconds * SECOND;
    locker_move(&app->locker, path_of("%s/nobody", hall->arcade->folder.text).text); /* as yet */
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGEST_FILE, LARGEST_FILE});
    bool opened = app_open(app, false, problem);
    if (opened)
        lobby_run(hall);
    if (app->locker.frames > 0)
        arcade_log(hall->arcade, "played %s %s: %" PRIu64 " frames, %" PRIu64 " late",
                   hall->visitor->id, hall->visitor->name, app->locker.frames,
                   app->locker.late_frames);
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

Status arcade_receive(const Arcade *arcade, App *(*make_app)(Problem *problem))
{
    tame_environment();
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
        say("%s", problem.text);
        return known ? STATUS_FAILED : STATUS_REFUSED;
    }
    if (!*key)
        visitor_as_guest(arcade, &booth, &visitor);
    arcade_log(arcade, "%s %s %s %s", script >= 0 ? "script" : "came", visitor.id,
               *visitor.name ? visitor.name : "-", from);
    Status status = STATUS_OK;
    if (script >= 0)
        status = arcade_run_script(arcade, (Ending)script);
    else if ((status = show_lobby(&(Hall){NULL, arcade, &booth, &visitor}, make_app, &problem)) !=
             STATUS_OK)
        say("%s", problem.text);
    arcade_log(arcade, "left %s %s %s", visitor.id, *visitor.name ? visitor.name : "-", from);
    if (!*visitor.key)
        visitor_clear_guest(&visitor);
    close(booth.fd);
    return status;
}
