/* Who a visitor is, whether they may come in, and what they came for. */
#include "arcade/reception.h"

#include "arcade/counter.h"
#include "arcade/disk.h"
#include "arcade/lobby/lobby.h"
#include "arcade/logs.h"
#include "arcade/visitor_script.h"
#include "base/numbers.h"
#include "platform/term/terminfo.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/resource.h>
#include <unistd.h>

enum { LONGEST_WORD = 40 };

typedef enum { WANTS_LOBBY, WANTS_SCRIPT, WANTS_SCORES, WANTS_GAMES, WANTS_REPLAY } Want;

typedef struct {
    const char *words;
    Want want;
    Ending ending;
} Request;

/* Nothing else that a visitor types is ever looked at, but for the id after `get`. */
static const Request requests[] = {{"", WANTS_LOBBY, ENDING_SUMMARY},
                                   {"replay", WANTS_SCRIPT, ENDING_SUMMARY},
                                   {"replay --json", WANTS_SCRIPT, ENDING_JSON},
                                   {"replay --quiet", WANTS_SCRIPT, ENDING_QUIET},
                                   {"scores", WANTS_SCORES, ENDING_SUMMARY},
                                   {"scores --json", WANTS_SCORES, ENDING_JSON},
                                   {"games", WANTS_GAMES, ENDING_SUMMARY},
                                   {"games --json", WANTS_GAMES, ENDING_JSON},
                                   {"get ", WANTS_REPLAY, ENDING_SUMMARY}};

static const Request *request_in(const char *command, Problem *problem)
{
    for (const Request *request = requests; request < requests + COUNT_OF(requests); request++) {
        size_t length = strlen(request->words);
        if (strncasecmp(command, request->words, length) == 0 &&
            (request->want == WANTS_REPLAY ? is_plain_name(command + length) : !command[length]))
            return request;
    }
    problem_set(problem,
                "%sthe only commands here are 'scores [--json]', 'games [--json]', 'get ID' and "
                "'replay [--json | --quiet]'",
                strstr(command, "mosh-server") ? "mosh cannot be used, so please come with ssh; "
                                               : "");
    return NULL;
}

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
    player_store_move(&app->sessions.store,
                      path_of("%s/nobody", hall->arcade->folder.text).text); /* as yet */
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGEST_VISITORS_FILE, LARGEST_VISITORS_FILE});
    bool opened = app_open(app, false, problem);
    if (opened)
        lobby_run(hall);
    if (app->sessions.frames.played > 0)
        arcade_log(hall->arcade, "played %s %s: %" PRIu64 " frames, %" PRIu64 " late",
                   hall->visitor->account.id, hall->visitor->account.name,
                   app->sessions.frames.played, app->sessions.frames.late);
    if (booth_was_turned_out(hall->booth))
        app_say_later(app, "the arcade's owner has ended this visit");
    app_destroy(app);
    return opened ? STATUS_OK : STATUS_REFUSED;
}

static Status serve_at_counter(const Hall *hall, const Request *request, const char *command,
                               Problem *problem)
{
    const char *viewer = hall->visitor->account.id;
    Gallery gallery;
    Text out = {0};
    Status status = STATUS_OK;
    alarm((unsigned)hall->arcade->idle_seconds); /* one who reads nothing must go too */
    gallery_open(&gallery, hall->arcade, viewer);
    if (request->want == WANTS_SCORES)
        counter_scores(&gallery, request->ending == ENDING_JSON, &out);
    else if (request->want == WANTS_GAMES)
        counter_games(&gallery, viewer, request->ending == ENDING_JSON, &out);
    else
        status = counter_get(&gallery, command + strlen(request->words), &out, problem);
    gallery_close(&gallery);
    if (status == STATUS_OK)
        fwrite(text_string(&out), 1, out.length, stdout);
    text_free(&out);
    return status;
}

static bool may_enter(const Arcade *arcade, const Visitor *visitor, Problem *problem)
{
    Account now;
    if (*visitor->key && account_by_key(arcade, visitor->key, visitor->fingerprint, &now) &&
        now.banned)
        return problem_set(problem, "this key is banned from the arcade");
    return *visitor->key || arcade->guests ||
           problem_set(problem, "this arcade takes no guests: please come with an SSH key");
}

static void log_visitor(const Arcade *arcade, const Visitor *visitor, const char *event,
                        const char *reason)
{
    const Account *account = &visitor->account;
    arcade_log(arcade, "%s %s %s %s%s%s%s%s", event, visitor->is_guest ? GUEST : account->id,
               *account->name ? account->name : "-", visitor->address, *reason ? ": " : "", reason,
               *visitor->key ? " " : "", *visitor->key ? visitor->fingerprint : "");
}

Status arcade_receive(const Arcade *arcade, App *(*make_app)(Problem *problem))
{
    const char *typed = getenv("SSH_ORIGINAL_COMMAND"), *command = typed ? typed : "";
    Visitor visitor;
    Booth booth;
    Problem problem;
    tame_environment();
    visitor_identify(arcade, &visitor);
    const Request *request = request_in(command, &problem);
    /* The booth comes first, so that a ban either finds the visitor there or is found here. */
    bool has_booth = request && booth_take(&booth, arcade, &visitor, &problem);
    if (!request || !may_enter(arcade, &visitor, &problem) || !has_booth) {
        log_visitor(arcade, &visitor, "refused", problem.text);
        print_message("%s", problem.text);
        return request ? STATUS_FAILED : STATUS_REFUSED;
    }
    if (!*visitor.key)
        visitor_as_guest(arcade, booth.number, &visitor);
    log_visitor(arcade, &visitor,
                request->want == WANTS_LOBBY    ? "came"
                : request->want == WANTS_SCRIPT ? "script"
                                                : "asked",
                "");
    booth_announce(&booth, request->want == WANTS_LOBBY ? NULL : DOING_A_COMMAND, NULL, NULL);

    Hall hall = {.arcade = arcade, .booth = &booth, .visitor = &visitor};
    *problem.text = '\0';
    Status status = request->want == WANTS_SCRIPT ? arcade_run_script(arcade, request->ending)
                    : request->want == WANTS_LOBBY
                        ? show_lobby(&hall, make_app, &problem)
                        : serve_at_counter(&hall, request, command, &problem);
    if (status != STATUS_OK && *problem.text)
        print_message("%s", problem.text);
    fflush(stdout);
    log_visitor(arcade, &visitor, "left", "");
    visitor_leave(&visitor);
    close(booth.fd);
    return status;
}
