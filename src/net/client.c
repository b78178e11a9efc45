/* Greets a match server, handles the lines that it sends, and reconnects. */
#include "net/client.h"

#include "base/words.h"
#include "net/address.h"
#include "replay/statement.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define FIRST_BACK_OFF (250 * MILLISECOND)
#define MEASURE_EVERY (200 * MILLISECOND)
#define STEADY_AFTER (10 * SECOND)

enum { MOST_QUICK_DROPS = 6 };
enum { READ_SIZE = 16384, MOST_FRAMES = 200000 /* more than the longest match */ };

static bool fail(Client *client, const char *why, const char *detail)
{
    if (client->state == CLIENT_CONNECTED) {
        client->state = CLIENT_FAILED;
        problem_set(&client->problem, "%s%s", why, detail);
    }
    return false;
}

static bool connect_and_greet(Client *client)
{
    const JoinRequest *join_request = &client->join_request;
    client->fd = socket_connect(join_request->where, &client->problem);
    if (client->fd < 0)
        return false;
    lines_free(&client->lines);
    text_cut(&client->out, 0);
    client->greeted = client->admitted = client->timed = false;
    client->pinged_at = 0;
    client->connected_at = client->heard_at = clock_now();
    client->ping_at = client->heard_at + MEASURE_EVERY;
    text_printf(&client->out, PROTOCOL_GREETING " %d\nname %s\ntoken %s\n", PROTOCOL_VERSION,
                join_request->name, join_request->token);
    if (join_request->password) {
        text_add_string(&client->out, "password ");
        add_as_hex(&client->out, join_request->password);
        text_add_string(&client->out, "\n");
    }
    text_add_string(&client->out, join_request->watching ? "watch\n" : "play\n");
    socket_send(client->fd, &client->out);
    return true;
}

bool client_open(Client *client, const JoinRequest *join_request)
{
    *client = (Client){.join_request = *join_request,
                       .seat = NO_SEAT,
                       .game = default_match_game(),
                       .record.fd = -1};
    return connect_and_greet(client);
}

void client_close(Client *client, bool for_good)
{
    if (client->fd >= 0) {
        text_add_string(&client->out, for_good ? "bye\n" : "");
        socket_send(client->fd, &client->out);
        close(client->fd);
    }
    script_destroy(client->script);
    lines_free(&client->lines);
    text_free(&client->out);
}

static bool report_frame(Script *script, Controls controls)
{
    Client *client = script->context;
    if (client->record.is_held) {
        output_queue_release(&client->record);
        output_queue_flush(&client->record, 0);
    }
    if (client->on_frame)
        client->on_frame(client->context, controls);
    return true;
}

static void start_match(Client *client)
{
    script_destroy(client->script);
    client->script = script_create("the server's replay", NULL);
    client->script->context = client;
    client->script->max_frames = MOST_FRAMES;
    client->script->hooks.frame = report_frame;
    client->held = 0;
    output_queue_hold(&client->record);
}

static void take_roster_line(Client *client, int place, char *rest)
{
    const char *state = word_next(&rest);
    int index = state ? word_index(state, seat_states) : -1;
    if (place < 0 || index < 0)
        return;
    client->roster[place].state = (SeatState)index;
    copy_string(client->roster[place].name, NAME_SIZE, is_player_name(rest) ? rest : "?");
    client->roster[place].delay_ms = -1;
    client->roster_count = place + 1;
}

static void take_game(Client *client, const char *name)
{
    Problem unknown;
    const Game *game = game_find(name, &unknown);
    if (game)
        client->game = game;
    else
        fail(client, "the server plays a game that needs a newer Prospector: ", name);
}

Nanos client_round_trip(const Client *client)
{
    Nanos worst = 0, next = 0;
    for (int i = 0; i < ROUND_TRIPS_KEPT; i++) {
        next = later(next, earlier(worst, client->round_trips[i]));
        worst = later(worst, client->round_trips[i]);
    }
    return client->pongs > 1 ? next : worst;
}

static void take_pong(Client *client)
{
    enum { REPORT_EVERY = 10 };
    if (!client->pinged_at)
        return;
    client->round_trips[client->pongs++ % ROUND_TRIPS_KEPT] = clock_now() - client->pinged_at;
    client->pinged_at = 0;
    if (client->timed && client->seat != NO_SEAT && client->pongs % REPORT_EVERY == 1)
        text_printf(&client->out, "delay %d\n", (int)(client_round_trip(client) / MILLISECOND));
}

/* Handles a note, which is a line that begins with '!'. Unknown notes are ignored. */
static void take_note(Client *client, char *rest)
{
    enum { CODE, REFUSED, CLOSED, FULL, START, GAME, TIMED, PONG, SEAT, PLACE, DELAY, COUNTDOWN };
    static const char *const notes[] = {
        [CODE] = "code",           [REFUSED] = "refused", [CLOSED] = "closed", [FULL] = "full",
        [START] = "start",         [GAME] = "game",       [SEAT] = "seat",     [PLACE] = "place",
        [COUNTDOWN] = "countdown", [TIMED] = "timed",     [PONG] = "pong",     [DELAY] = "delay",
        [COUNTDOWN + 1] = NULL};
    const char *word = word_next(&rest);
    int note = word ? word_index(word, notes) : -1;
    uint64_t number = 0;
    if (note >= SEAT && (!(word = word_next(&rest)) || !parse_number(word, &number) ||
                         number > (note == COUNTDOWN ? 3600 : MAX_SEATS)))
        return;
    if (note == CODE) {
        client->refusal = strcmp(rest, PASSWORD_CODE) == 0 ? REFUSAL_PASSWORD : REFUSAL_OTHER;
    } else if (note == REFUSED) {
        if (strcmp(rest, PASSWORD_REASON) == 0)
            client->refusal = REFUSAL_PASSWORD;
        fail(client, "the server refused: ", rest);
    } else if (note == CLOSED) {
        client->state = CLIENT_CLOSED;
        problem_set(&client->problem, "the server has closed");
    } else if (note == FULL) {
        client->was_full = true;
    } else if (note == START) {
        start_match(client);
    } else if (note == GAME) {
        take_game(client, rest);
    } else if (note == SEAT) {
        client->seat = (int)number - 1;
        client->admitted = true;
    } else if (note == PLACE) {
        take_roster_line(client, (int)number - 1, rest);
    } else if (note == TIMED) {
        client->timed = true;
    } else if (note == PONG) {
        take_pong(client);
    } else if (note == DELAY && number > 0) {
        uint64_t delay;
        client->roster[number - 1].delay_ms =
            parse_number(rest, &delay) && delay <= INT16_MAX ? (int)delay : -1;
    } else if (note == COUNTDOWN) {
        client->starts_at = number ? clock_now() + (Nanos)number * SECOND : 0;
    }
}

static void take_greeting(Client *client, char *line)
{
    const char *version = statement_value(line);
    uint64_t number;
    Problem mismatch;
    problem_set(&mismatch, "%.20s of the protocol, and this program version %d", version,
                PROTOCOL_VERSION);
    if (strcmp(line, PROTOCOL_GREETING) != 0 || !parse_number(version, &number))
        fail(client, "that is not a Prospector server", "");
    else if (number != PROTOCOL_VERSION)
        fail(client, "the server speaks version ", mismatch.text);
    client->greeted = true;
}

static void take_replay_line(Client *client, const char *line)
{
    Script *script = client->script;
    Text text = {0};
    text_printf(&text, "%s\n", line);
    lines_feed(&script->lines, text.data, text.length);
    /* Whatever cannot be written is tried again later. */
    output_queue_send(&client->record, text.data, text.length);
    text_free(&text);
    if (!script_advance(script))
        fail(client,
             script->status == STATUS_FAILED ? "this game has drifted from the server's: " : "",
             script->problem.text);
    else if (script->run.state && !script->run.ended && client->seat >= script->run.seats)
        fail(client, "the server gave us a seat that its match lacks", "");
}

void client_receive(Client *client, const char *bytes, size_t length)
{
    Problem problem;
    char *line;
    lines_feed(&client->lines, bytes, length);
    for (LineStatus status;
         client->state == CLIENT_CONNECTED &&
         (status = lines_next(&client->lines, &line, &problem)) != LINE_NEEDS_INPUT;) {
        if (status == LINE_REFUSED)
            fail(client, "that is not a Prospector server: ", problem.text);
        else if (!client->greeted)
            take_greeting(client, line);
        else if (line[0] == '!')
            take_note(client, line + 1);
        else if (client->script)
            take_replay_line(client, line);
    }
}

/* The client reconnects only to a server that had admitted it: at once, and then after ever longer
 * waits. */
static void plan_reconnection(Client *client, Nanos now)
{
    close(client->fd);
    client->fd = -1;
    if (now - client->connected_at > STEADY_AFTER)
        client->quick_drops = 0;
    client->retry_at =
        now + (client->quick_drops ? FIRST_BACK_OFF << (client->quick_drops - 1) : 0);
    if (!client->admitted || client->quick_drops++ == MOST_QUICK_DROPS)
        fail(client, "lost the connection to the server", "");
    client->admitted = false;
}

void client_exchange(Client *client)
{
    if (client->fd < 0) {
        if (clock_now() >= client->retry_at && !connect_and_greet(client))
            fail(client, "lost the connection to the server", "");
        return;
    }
    char bytes[READ_SIZE];
    ssize_t length = recv(client->fd, bytes, sizeof bytes, 0);
    bool lost = length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR);
    Nanos now = clock_now();
    if (length > 0) {
        client->heard_at = now;
        client_receive(client, bytes, (size_t)length);
    }
    if (client->state != CLIENT_CONNECTED)
        return;
    if (now >= client->ping_at) {
        /* A player's link is measured often, one ping at a time. */
        if (!client->pinged_at || now - client->pinged_at >= PING_EVERY) {
            text_add_string(&client->out, "ping\n");
            client->pinged_at = now;
        }
        client->ping_at =
            now + (client->timed && client->seat != NO_SEAT ? MEASURE_EVERY : PING_EVERY);
    }
    socket_send(client->fd, &client->out); /* A failure is noticed once all input has been read. */
    if (lost || now - client->heard_at > SILENCE_LIMIT)
        plan_reconnection(client, now);
}

Nanos client_due(const Client *client)
{
    return client->fd < 0 ? client->retry_at : client->ping_at;
}

const Run *client_run(const Client *client)
{
    return client->script && client->script->run.state ? &client->script->run : NULL;
}

void client_hold(Client *client, uint64_t frame, Held held)
{
    if ((!frame && held == client->held) || client->seat == NO_SEAT || !client->admitted)
        return;
    client->held = held;
    if (frame)
        text_printf(&client->out, "at %" PRIu64 " ", frame);
    text_printf(&client->out, "%d:", client->seat + 1);
    held_format(held, &client->out);
    text_add_string(&client->out, "\n");
    socket_send(client->fd, &client->out);
}

void client_set_ready(Client *client, bool ready)
{
    if (client->seat == NO_SEAT || !client->admitted)
        return;
    text_add_string(&client->out, ready ? "ready\n" : "unready\n");
    socket_send(client->fd, &client->out);
}
