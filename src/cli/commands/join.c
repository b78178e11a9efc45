/* prospector join: connects to a server, and plays or watches its matches. */
#include "cli/app_setup.h"
#include "cli/arguments.h"
#include "cli/command_list.h"
#include "cli/io/open_file.h"
#include "cli/io/password.h"
#include "cli/io/print.h"
#include "net/address.h"
#include "net/client.h"
#include "platform/loop.h"
#include "replay/report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void print_summary(const Run *run)
{
    Text summary = {0};
    report_summary(run, &summary);
    print_text(&summary);
    fflush(stdout);
    text_free(&summary);
}

static bool fill_join_request(const Arguments *arguments, JoinRequest *join_request,
                              Problem *problem)
{
    const char *name = option_text(arguments, "name"), *user = getenv("USER");
    if (name && !is_player_name(name))
        return problem_set(problem, "--name takes 1 to %d letters, digits, '-', '_' or '.'",
                           NAME_SIZE - 1);
    copy_string(join_request->name, sizeof join_request->name,
                name                           ? name
                : user && is_player_name(user) ? user
                                               : "player");
    join_request->where = arguments->operands[0];
    join_request->watching = option_text(arguments, "watch");
    return address_is_valid(join_request->where, problem);
}

static Status play(App *app, Client *client, bool *left, Problem *problem)
{
    *left = false; /* PLACEHOLDER */
    loop_close();
    *problem = client->problem;
    if (client_run(client) && client_run(client)->ended)
        print_summary(client_run(client));
    if (client->state == CLIENT_CLOSED)
        app_say_later(app, client->problem.text);
    bool recorded = output_queue_finish(&client->record) ||
                    problem_set(problem, "cannot write the --record file: %s", strerror(errno));
    return recorded && client->state != CLIENT_FAILED ? STATUS_OK : STATUS_FAILED;
}

/* Everything that can fail is done before connecting, or the server would keep a seat for nobody.
 */
static Status join(const Arguments *arguments, App *app, const JoinRequest *join_request,
                   Problem *problem)
{
    const char *record = option_text(arguments, "record");
    int record_fd = -1;
    if (!loop_open(app, false, problem) ||
        (record && (record_fd = open_record_file(record, problem)) < 0))
        return STATUS_REFUSED;
    Client client;
    Status status = STATUS_FAILED;
    bool left = false;
    if (client_open(&client, join_request)) {
        client.record.fd = record_fd;
        status = play(app, &client, &left, problem);
    } else {
        *problem = client.problem;
    }
    if (record_fd >= 0)
        close(record_fd);
    client_close(&client, left);
    return status;
}

static Status run_join(const Arguments *arguments)
{
    Problem problem;
    JoinRequest join_request = {0};
    Text password = {0};
    App *app = prepare_app(arguments, &problem);
    if (!app)
        return refuse(&problem);
    Status status = STATUS_REFUSED;
    if (fill_join_request(arguments, &join_request, &problem) &&
        read_password(arguments, &password, &problem)) {
        join_request.password = password.length ? password.data : NULL;
        /* PLACEHOLDER */
        status = join(arguments, app, &join_request, &problem);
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
            {"name", "NAME", "your name in the match (default: $USER)"},
            {"password-file", "FILE",
             "read the match's password from this file's first line (default: $" PASSWORD_VARIABLE
             ")"},
            {"record", "FILE", "write the last match's replay to this file"},
            {0}},
    .run = run_join,
};
