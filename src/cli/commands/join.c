/* prospector join: connects to a server, and plays or watches its matches. */
#include "cli/app_setup.h"
#include "cli/arguments.h"
#include "cli/command_list.h"
#include "cli/io/open_file.h"
#include "cli/io/password.h"
#include "cli/io/print.h"
#include "net/address.h"
#include "platform/loop.h"
#include "prefs/player_name.h"
#include "replay/report.h"
#include "ui/screens/friends/join_match.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* How the connection ended. It is printed once the terminal has been given back. */
typedef struct {
    App *app;
    Status status;
    Problem problem;
    Text summary;
} Ending;

static void note_ending(void *context, Client *client)
{
    Ending *ending = context;
    const Run *run = client_run(client);
    if (run && run->ended)
        report_summary(run, &ending->summary);
    if (client->state == CLIENT_CLOSED)
        app_say_later(ending->app, client->problem.text);
    ending->problem = client->problem;
    ending->status = client->state == CLIENT_FAILED ? STATUS_FAILED : STATUS_OK;
    if (!output_queue_finish(&client->record)) {
        problem_set(&ending->problem, "cannot write the --record file: %s", strerror(errno));
        ending->status = STATUS_FAILED;
    }
}

static bool read_address(const Arguments *arguments, const App *app, MatchAddress *address,
                         Problem *problem)
{
    const char *name = option_text(arguments, "name");
    if (name && !is_player_name(name))
        return problem_set(problem, "--name takes 1 to %d letters, digits, '-', '_' or '.'",
                           NAME_SIZE - 1);
    *address =
        (MatchAddress){arguments->operands[0], name ? name : preferred_name(&app->preferences),
                       .watching = option_text(arguments, "watch") != NULL};
    return address_is_valid(address->where, problem);
}

/* Everything that can fail is done before connecting, or the server would keep a seat for nobody.
 */
static Status join(const Arguments *arguments, App *app, MatchAddress address, Problem *problem)
{
    const char *record = option_text(arguments, "record");
    Ending ending = {.app = app};
    JoinReport report = {.record_fd = -1, .on_closing = note_ending, .context = &ending};
    if (!loop_open(app, false, problem) ||
        (record && (report.record_fd = open_record_file(record, problem)) < 0))
        return STATUS_REFUSED;
    address.report = &report;
    join_match_open(app, &address);
    loop_run(app, 0);
    loop_close();

    if (ending.summary.length > 0)
        print_text(&ending.summary);
    fflush(stdout);
    text_free(&ending.summary);
    if (report.record_fd >= 0)
        close(report.record_fd);
    *problem = ending.problem;
    return ending.status;
}

static Status run_join(const Arguments *arguments)
{
    Problem problem;
    MatchAddress address = {0};
    Text password = {0};
    App *app = prepare_app(arguments, &problem);
    if (!app)
        return refuse(&problem);
    Status status = STATUS_REFUSED;
    if (read_address(arguments, app, &address, &problem) &&
        read_password(arguments, &password, &problem)) {
        address.password = password.length ? password.data : NULL;
        status = join(arguments, app, address, &problem);
    }
    text_free(&password);
    return finish_command(app, status, &problem);
}

const Subcommand join_command = {
    "join",
    "WHERE",
    "Plays or watches a match at HOST[:PORT] or a socket's path",
    "prospector join localhost --name ada",
    .least = 1,
    .most = 1,
    .takes = TAKES_DISPLAY | TAKES_PLAY,
    .options =
        (const Option[]){
            {"watch", NULL, "watch the match instead of playing"},
            {"name", "NAME", "your name in the match (default: your name in Settings, or $USER)"},
            {"password-file", "FILE",
             "read the match's password from this file's first line (default: $" PASSWORD_VARIABLE
             ")"},
            {"record", "FILE", "write the last match's replay to this file"},
            {0}},
    .run = run_join,
};
