/* Identifies a visitor, checks that they may come in, and runs the command that they asked for. */
#include "arcade/login.h"

#include "arcade/db/logs.h"
#include "arcade/db/notifications.h"
#include "arcade/db/open.h"
#include "arcade/policy/unfinished_tries.h"
#include "arcade/screens/lobby.h"
#include "arcade/ssh_commands.h"
#include "arcade/visitor_script.h"
#include "base/numbers.h"
#include "platform/loop.h"
#include "platform/term/terminal.h"
#include "platform/term/terminfo.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { LONGEST_WORD = 40, SECONDS_BETWEEN_SNAPSHOTS = 10 * 60 };

typedef enum {
    REQUEST_LOBBY,
    REQUEST_SCRIPT,
    REQUEST_SCORES,
    REQUEST_GAMES,
    REQUEST_REPLAY
} RequestKind;

typedef struct {
    const char *words;
    RequestKind kind;
    Ending ending;
} Request;

/* These are the only commands accepted. The id after `get` is the only free text. */
static const Request requests[] = {{"", REQUEST_LOBBY, ENDING_SUMMARY},
                                   {"replay", REQUEST_SCRIPT, ENDING_SUMMARY},
                                   {"replay --json", REQUEST_SCRIPT, ENDING_JSON},
                                   {"replay --quiet", REQUEST_SCRIPT, ENDING_QUIET},
                                   {"scores", REQUEST_SCORES, ENDING_SUMMARY},
                                   {"scores --json", REQUEST_SCORES, ENDING_JSON},
                                   {"games", REQUEST_GAMES, ENDING_SUMMARY},
                                   {"games --json", REQUEST_GAMES, ENDING_JSON},
                                   {"get ", REQUEST_REPLAY, ENDING_SUMMARY}};

static const Request *request_in(const char *command, Problem *problem)
{
    for (const Request *request = requests; request < requests + COUNT_OF(requests); request++) {
        size_t length = strlen(request->words);
        if (strncasecmp(command, request->words, length) == 0 &&
            (request->kind == REQUEST_REPLAY ? is_plain_name(command + length) : !command[length]))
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

/* The visitor may choose TERM, TZ and the locale, and each could name a file. Only whether the
 * locale is UTF-8 matters, so the host need not have the visitor's installed. */
static void sanitise_environment(void)
{
    setenv("LC_ALL", environment_says_utf8() ? "C.UTF-8" : "C", true);
    if (!is_harmless(getenv("TERM")))
        unsetenv("TERM");
    const char *zone = getenv("TZ");
    if (zone && !is_harmless(zone) && !time_zone_exists(zone))
        unsetenv("TZ");
}

/* A visitor is warned when one of their own files is damaged, and the owner must know too. */
static void log_damage(const Arcade *arcade, const Text *warnings)
{
    Text copy = {0};
    text_add_string(&copy, text_string(warnings));
    for (char *cursor = copy.data, *line; (line = strsep(&cursor, "\n"));)
        if (strstr(line, "damaged"))
            arcade_log(arcade, "damaged: %s", line);
    text_free(&copy);
}

static Status show_lobby(Lobby *lobby, App *(*make_app)(Problem *), Problem *problem)
{
    if (!isatty(STDIN_FILENO)) {
        problem_set(problem, "the arcade needs a terminal: use 'ssh -t'; or, for a script, 'ssh "
                             "HOST replay < FILE'");
        return STATUS_REFUSED;
    }
    App *app = make_app(problem);
    if (!app)
        return STATUS_REFUSED;
    lobby_attach(lobby, app);
    bool opened = loop_open(app, false, problem);
    if (opened) {
        lobby_open(lobby);
        loop_run(app, (Nanos)lobby->arcade->idle_seconds * SECOND);
    }
    loop_close();
    if (app->sessions.frames.played > 0)
        arcade_log(lobby->arcade,
                   "played %s %s: %" PRIu64 " frames, %" PRIu64 " late, %" PRIu64 " pictures",
                   lobby->visitor->account.id, lobby->visitor->account.name,
                   app->sessions.frames.played, app->sessions.frames.late,
                   terminal_pictures_sent());
    if (slot_was_kicked(lobby->slot))
        app_say_later(app, "the arcade's owner has ended this visit");
    log_damage(lobby->arcade, &app->messages.parting);
    app_destroy(app);
    lobby_free(lobby);
    slot_announce(lobby->slot, NULL, NULL, NULL); /* they may have quit from a waiting room */
    if (lobby->visitor->account.number != NO_ACCOUNT)
        visitor_note_disk_use(lobby->arcade, lobby->visitor);
    snapshot_refresh(lobby->arcade, SECONDS_BETWEEN_SNAPSHOTS);
    return opened ? STATUS_OK : STATUS_REFUSED;
}

static Status run_ssh_command(const Lobby *lobby, const Request *request, const char *command,
                              Problem *problem)
{
    const Arcade *arcade = lobby->arcade;
    AccountNumber viewer = lobby->visitor->account.number;
    Text out = {0};
    Status status = STATUS_OK;
    alarm((unsigned)arcade->idle_seconds); /* ends the visit if the client stops reading */
    if (request->kind == REQUEST_SCORES)
        ssh_command_scores(arcade, viewer, request->ending == ENDING_JSON, &out);
    else if (request->kind == REQUEST_GAMES)
        ssh_command_games(arcade, viewer, request->ending == ENDING_JSON, &out);
    else
        status = ssh_command_get(arcade, viewer, command + strlen(request->words), &out, problem);
    if (!database_check(arcade->database, problem))
        status = STATUS_FAILED;
    if (status == STATUS_OK && request->kind == REQUEST_REPLAY)
        log_replay_use(arcade, "fetched", &lobby->visitor->account,
                       command + strlen(request->words));
    if (status == STATUS_OK)
        fwrite(text_string(&out), 1, out.length, stdout);
    text_free(&out);
    return status;
}

static bool may_enter(const Arcade *arcade, const Visitor *visitor, RequestKind kind,
                      Problem *problem)
{
    Account now = {0};
    if (*visitor->key && account_by_key(arcade, visitor->key, visitor->fingerprint, &now) &&
        now.banned)
        return problem_set(problem, "this key is banned from the arcade");
    if (!database_check(arcade->database, problem)) /* a ban may have gone unseen */
        return false;
    if (!*visitor->key && !arcade->guests)
        return problem_set(problem, "this arcade takes no guests: please come with an SSH key");
    /* The lobby lets a new key ask to join, and nothing more. */
    if (kind != REQUEST_LOBBY && account_must_wait(arcade, &now))
        return problem_set(problem, "this arcade is for members only: come without a command to "
                                    "choose a name, and then ask its owner to approve you");
    return true;
}

static void log_visitor(const Arcade *arcade, const Visitor *visitor, const char *event,
                        const char *reason)
{
    const Account *account = &visitor->account;
    arcade_log(arcade, "%s %s %s %s%s%s%s%s", event, visitor->is_guest ? GUEST : account->id,
               *account->name ? account->name : "-", visitor->address, *reason ? ": " : "", reason,
               *visitor->key ? " " : "", *visitor->key ? visitor->fingerprint : "");
}

Status arcade_login(const Arcade *arcade, App *(*make_app)(Problem *problem))
{
    const char *typed = getenv("SSH_ORIGINAL_COMMAND"), *command = typed ? typed : "";
    Visitor visitor;
    VisitorSlot slot;
    Problem problem;
    sanitise_environment();
    visitor_identify(arcade, &visitor);
    const Request *request = request_in(command, &problem);
    /* The slot is taken before the ban is checked. So a ban made at this moment either finds the
     * visitor in the slot, or is seen here. */
    bool has_slot = request && slot_take(&slot, arcade, &visitor, &problem);
    if (!request || !may_enter(arcade, &visitor, request->kind, &problem) || !has_slot) {
        log_visitor(arcade, &visitor, "refused", problem.text);
        print_message("%s", problem.text);
        return request ? STATUS_FAILED : STATUS_REFUSED;
    }
    if (!*visitor.key)
        visitor_as_guest(arcade, slot.number, &visitor);
    log_visitor(arcade, &visitor,
                request->kind == REQUEST_LOBBY    ? "came"
                : request->kind == REQUEST_SCRIPT ? "script"
                                                  : "asked",
                "");
    slot_announce(&slot, request->kind == REQUEST_LOBBY ? NULL : DOING_A_COMMAND, NULL, NULL);
    unfinished_tries_count(arcade, true);

    Lobby lobby = {.arcade = arcade, .slot = &slot, .visitor = &visitor};
    *problem.text = '\0';
    Status status = request->kind == REQUEST_SCRIPT ? arcade_run_script(arcade, request->ending)
                    : request->kind == REQUEST_LOBBY
                        ? show_lobby(&lobby, make_app, &problem)
                        : run_ssh_command(&lobby, request, command, &problem);
    if (status != STATUS_OK && *problem.text)
        print_message("%s", problem.text);
    fflush(stdout);
    log_visitor(arcade, &visitor, "left", "");
    visitor_leave(arcade, &visitor);
    close(slot.fd);
    if (request->kind == REQUEST_LOBBY)
        notify_lobbies(CHANGE_OF_VISITOR);
    return status;
}
