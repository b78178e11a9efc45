/* Handles a match server's greeting, its notes and the lines of its replay. */
#include "net/client_input.h"

#include "base/numbers.h"
#include "base/words.h"

#include <string.h>

enum { MOST_FRAMES = 200000 /* more than the longest match */, LONGEST_COUNTDOWN = 3600 };

static void fail(Client *client, const char *why, const char *detail)
{
    client->state = CLIENT_FAILED;
    problem_set(&client->problem, "%s%s", why, detail);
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

static void forget_match(Client *client)
{
    script_destroy(client->script);
    client->script = NULL;
    client->script_number++;
    client->script_is_cut_off = false;
    client->on_frame = NULL;
}

static void start_match(Client *client)
{
    forget_match(client);
    client->script = script_create("the server's replay", NULL);
    client->script->context = client;
    client->script->max_frames = MOST_FRAMES;
    client->script->hooks.frame = report_frame;
    client->held = 0;
    output_queue_hold(&client->record);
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
    /* A match that was still running would have been sent again by now. */
    if (client->script_is_cut_off)
        forget_match(client);
    client->round_trips[client->pongs++ % ROUND_TRIPS_KEPT] = client->heard_at - client->pinged_at;
    client->pinged_at = 0;
    if (client->takes_timed_controls && client->seat != NO_SEAT &&
        client->pongs % REPORT_EVERY == 1)
        text_printf(&client->out, "delay %d\n", (int)(client_round_trip(client) / MILLISECOND));
}

/* Cuts off the next word. Returns it as a number from 0 to INT16_MAX, or else -1. */
static int take_number(char **rest)
{
    uint64_t number;
    return take_number_word(rest, &number) && number <= INT16_MAX ? (int)number : -1;
}

static void take_place(Client *client, int index, char *rest)
{
    const char *word = word_next(&rest);
    int state = word ? word_index(word, seat_states) : -1;
    if (state < 0)
        return;
    RosterSeat *seat = &client->roster.seats[index];
    *seat = (RosterSeat){(SeatState)state, .delay_ms = -1};
    copy_string(seat->name, NAME_SIZE, is_player_name(rest) ? rest : "?");
    client->roster.count = max_int(client->roster.count, index + 1);
}

static bool is(const char *note, const char *name)
{
    return strcmp(note, name) == 0;
}

/* Handles the notes that begin with a number. */
static void take_numbered_note(Client *client, const char *note, char *rest)
{
    int number = take_number(&rest);
    if (number < 0)
        return;
    if (is(note, "countdown") && number <= LONGEST_COUNTDOWN) {
        client->starts_at = number ? client->heard_at + number * SECOND : 0;
    } else if (is(note, "played")) {
        client->roster.matches_played = number;
    } else if (is(note, "seat") && number <= MAX_SEATS) {
        client->seat = number - 1;
        client->admitted = true;
        client->settings.count = 0;
    } else if (number >= 1 && number <= MAX_SEATS) {
        RosterSeat *seat = &client->roster.seats[number - 1];
        if (is(note, "place"))
            take_place(client, number - 1, rest);
        else if (is(note, "delay"))
            seat->delay_ms = take_number(&rest);
        else if (is(note, "wins"))
            seat->wins = max_int(take_number(&rest), 0);
        else if (is(note, "absent"))
            seat->lost_by_absence = true;
    }
}

/* Handles a note, which is a line that begins with '!'. Unknown notes are ignored. */
static void take_note(Client *client, char *rest)
{
    const char *note = word_next(&rest);
    if (!note)
        return;
    if (is(note, "code")) {
        client->refusal = strcmp(rest, PASSWORD_CODE) == 0 ? REFUSAL_PASSWORD : REFUSAL_OTHER;
    } else if (is(note, "refused")) {
        if (strcmp(rest, PASSWORD_REASON) == 0)
            client->refusal = REFUSAL_PASSWORD;
        fail(client, "the server refused: ", rest);
    } else if (is(note, "closed")) {
        client->state = CLIENT_CLOSED;
        problem_set(&client->problem, "the server has closed");
    } else if (is(note, "full")) {
        client->was_full = true;
    } else if (is(note, "start")) {
        start_match(client);
    } else if (is(note, "game")) {
        take_game(client, rest);
    } else if (is(note, "timed")) {
        client->takes_timed_controls = true;
    } else if (is(note, "rated")) {
        client->kind = MATCH_RATED;
    } else if (is(note, "casual")) {
        client->kind = MATCH_CASUAL;
    } else if (is(note, "setting")) {
        const char *name = word_next(&rest);
        if (name)
            setting_list_add(&client->settings, name, rest);
    } else if (is(note, "pong")) {
        take_pong(client);
    } else {
        take_numbered_note(client, note, rest);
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
         client->state == CLIENT_ACTIVE &&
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
