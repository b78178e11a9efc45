/* Handles one client's requests, and writes what the server sends to it. */
#include "net/peer.h"

#include "base/words.h"
#include "net/seats.h"
#include "net/setting_list.h"

#include <string.h>

#define GREETING_LIMIT (5 * SECOND)
#define SIGN_OF_LIFE_LIMIT (PING_EVERY + SECOND / 2)
#define LINE_COST (10 * MILLISECOND)
#define LONGEST_BURST (3 * SECOND)

enum { REPLAY_CHUNK = 4096, MOST_BYTES_AWAITING_SEAT = 4096 };

void peer_init(Peer *peer, Nanos now)
{
    *peer = (Peer){.name = "player", .seat = NO_SEAT, .came_at = now, .heard_at = now};
    peer->lines.encoding = ENCODING_UTF8;
    text_printf(&peer->out, PROTOCOL_GREETING " %d\n", PROTOCOL_VERSION);
}

void peer_free(Peer *peer)
{
    lines_free(&peer->lines);
    text_free(&peer->out);
}

static void log_event(const Peer *peer, const Match *match, const Problem *event)
{
    if (match->config->log)
        match->config->log(match->config->context, peer->name, event->text);
}

static bool is_replaced(const Peer *peer, const Match *match)
{
    return peer->seat != NO_SEAT && match->seats[peer->seat].times_taken != peer->times_taken;
}

static void leave(Peer *peer, Match *match, const char *why, bool for_good)
{
    Problem event;
    problem_set(&event, "left: %s", why);
    if (peer->stage == PEER_JOINED)
        log_event(peer, match, &event);
    if (peer->seat != NO_SEAT && !is_replaced(peer, match))
        match_leave_seat(match, peer->seat, for_good);
    peer->seat = NO_SEAT;
    peer->stage = PEER_DROPPED;
}

void peer_drop(Peer *peer, Match *match, const char *reason)
{
    if (peer->stage == PEER_DROPPED)
        return;
    if (reason)
        text_printf(&peer->out, "! refused %s\n", reason);
    leave(peer, match, reason ? reason : "the connection was lost", false);
}

/* The comparison takes the same time whichever byte is wrong. */
static bool is_password(const char *hex, const char *password)
{
    Text wanted = {0};
    add_as_hex(&wanted, password);
    size_t length = strlen(hex);
    unsigned differences = length != wanted.length;
    for (size_t i = 0; i < wanted.length; i++)
        differences |= (uint8_t)wanted.data[i] ^ (uint8_t)hex[i < length ? i : length];
    text_free(&wanted);
    return differences == 0;
}

/* The replay that a client is sent. */
typedef struct {
    const Text *text;
    uint64_t match_number;
    bool is_running;
} ReplaySource;

static ReplaySource source_for(const Peer *peer, const Match *match)
{
    const DelayedReplay *delayed = &match->delayed;
    if (peer->seat == NO_SEAT && match->config->is_rated)
        return (ReplaySource){&delayed->text, delayed->match_number, delayed->is_running};
    return (ReplaySource){&match->recorder.out, match->number, match->running};
}

static void describe_match(const MatchConfig *config, Text *out)
{
    SettingList settings = setting_list_of(&config->settings);
    text_printf(out, "! game %s\n! timed\n", config->settings.game->name);
    text_add_string(out, config->is_rated ? "! rated\n" : "! casual\n");
    for (int i = 0; i < settings.count; i++)
        text_printf(out, "! setting %s %s\n", settings.all[i].name, settings.all[i].value);
}

static void welcome(Peer *peer, Match *match)
{
    if (peer->seat != NO_SEAT) {
        copy_string(peer->name, sizeof peer->name, match->seats[peer->seat].name);
        peer->times_taken = match->seats[peer->seat].times_taken;
        match->seats[peer->seat].heard_at = peer->heard_at;
    }
    peer->stage = PEER_JOINED;
    ReplaySource source = source_for(peer, match);
    peer->match_number =
        source.is_running ? 0 : source.match_number; /* a finished one is not sent */
    peer->replay_sent = source.text->length;
    text_printf(&peer->out, "! seat %d\n", peer->seat + 1);
    describe_match(match->config, &peer->out);
    Problem event;
    problem_set(&event, peer->seat == NO_SEAT ? "is watching" : "has seat %d", peer->seat + 1);
    log_event(peer, match, &event);
}

/* Welcomes a peer that is PEER_AWAITING_SEAT, unless it is too soon to tell which seat is its own.
 */
static void seek_seat(Peer *peer, Match *match, Nanos now)
{
    int own = match_find_seat(match, peer->name, peer->token);
    bool may_share_account = own != NO_SEAT && !match->running && !match->config->one_seat_each;
    bool shares_account = may_share_account && match->seats[own].heard_at > peer->heard_at;
    if (may_share_account && !shares_account && now - peer->heard_at < SIGN_OF_LIFE_LIMIT)
        return;
    if (own == NO_SEAT || shares_account)
        peer->seat = match_take_seat(match, peer->name, peer->token);
    if (peer->seat == NO_SEAT && own != NO_SEAT) {
        match_return_to_seat(match, own);
        peer->seat = own;
    }
    if (peer->seat == NO_SEAT)
        text_add_string(&peer->out, "! full\n");
    welcome(peer, match);
}

static bool admit(Peer *peer, Match *match, bool to_play, Problem *problem)
{
    Nanos wait = password_delay_left(&match->password_delays, peer->origin, peer->heard_at);
    if (wait > 0)
        return problem_set(problem, "too many wrong passwords; wait %d s",
                           (int)(wait / SECOND) + 1);
    if (match->config->password && !peer->knows_password) {
        password_delay_note_wrong(&match->password_delays, peer->origin, peer->heard_at);
        text_add_string(&peer->out, "! code " PASSWORD_CODE "\n");
        return problem_set(problem, PASSWORD_REASON);
    }
    if (to_play) {
        peer->stage = PEER_AWAITING_SEAT;
        seek_seat(peer, match, peer->heard_at);
    } else {
        welcome(peer, match);
    }
    return true;
}

static bool take_greeting(Peer *peer, const Request *request, Problem *problem)
{
    uint64_t version;
    if (request->kind != REQUEST_GREETING || !parse_number(request->text, &version))
        return problem_set(problem, "that is not Prospector's protocol");
    if (version != PROTOCOL_VERSION)
        return problem_set(problem, "this server speaks version %d of the protocol, and you %.20s",
                           PROTOCOL_VERSION, request->text);
    peer->stage = PEER_GREETED;
    return true;
}

static bool take_introduction(Peer *peer, Match *match, const Request *request, Problem *problem)
{
    if (request->kind == REQUEST_NAME)
        copy_string(peer->name, sizeof peer->name, request->text);
    else if (request->kind == REQUEST_TOKEN)
        copy_string(peer->token, sizeof peer->token, request->text);
    else if (request->kind == REQUEST_PASSWORD)
        peer->knows_password =
            match->config->password && is_password(request->text, match->config->password);
    else if (request->kind == REQUEST_PLAY || request->kind == REQUEST_WATCH)
        return admit(peer, match, request->kind == REQUEST_PLAY, problem);
    else
        return problem_set(problem, "say 'play' or 'watch' first");
    return true;
}

static bool take_request(Peer *peer, Match *match, const Request *request, Problem *problem)
{
    if (peer->stage == PEER_NEW)
        return take_greeting(peer, request, problem);
    if (peer->stage == PEER_GREETED)
        return take_introduction(peer, match, request, problem);
    if (request->kind == REQUEST_PING)
        peer->pong_is_due = true;
    else if (request->kind == REQUEST_BYE)
        leave(peer, match, "said goodbye", true);
    else if (request->kind < REQUEST_READY)
        return problem_set(problem, "you are in already");
    else if (peer->seat == NO_SEAT ||
             (request->kind == REQUEST_HOLD && request->seat != peer->seat))
        return problem_set(problem, "that seat is not yours");
    else if (request->kind == REQUEST_HOLD)
        match_queue_change(match, peer->seat, (ControlChange){request->number, request->held});
    else if (request->kind == REQUEST_DELAY)
        match_note_delay(match, peer->seat, request->number);
    else
        match_set_ready(match, peer->seat, request->kind == REQUEST_READY);
    return true;
}

static bool take_lines(Peer *peer, Match *match, Nanos now, Problem *problem)
{
    while (peer->stage != PEER_DROPPED) {
        if (peer->stage == PEER_AWAITING_SEAT) /* its lines are read once it has a seat */
            return peer->lines.input.length <= MOST_BYTES_AWAITING_SEAT ||
                   problem_set(problem, "too many lines before joining");
        char *line;
        Request request;
        LineStatus status = lines_next(&peer->lines, &line, problem);
        if (peer->lines.line.length > REQUEST_LIMIT)
            return problem_set(problem, "a line may have at most %d bytes", REQUEST_LIMIT);
        if (status != LINE_READY)
            return status == LINE_NEEDS_INPUT;
        peer->heard_at = now;
        peer->rate_clock = later(peer->rate_clock, now) + LINE_COST;
        if (peer->rate_clock > now + LONGEST_BURST)
            return problem_set(problem, "too many lines: the limit is %d a second",
                               (int)(SECOND / LINE_COST));
        if (!request_parse(line, &request, problem) ||
            !take_request(peer, match, &request, problem))
            return false;
    }
    return true;
}

static void drop_if_replaced(Peer *peer, Match *match)
{
    if (is_replaced(peer, match))
        peer_drop(peer, match, "you have joined again, and the new connection has your seat");
}

void peer_receive(Peer *peer, Match *match, const char *bytes, size_t length, Nanos now)
{
    Problem problem;
    drop_if_replaced(peer, match);
    if (peer->stage == PEER_DROPPED)
        return;
    lines_feed(&peer->lines, bytes, length);
    if (!take_lines(peer, match, now, &problem))
        peer_drop(peer, match, problem.text);
    if (peer->seat != NO_SEAT)
        match->seats[peer->seat].heard_at = peer->heard_at;
}

static void send_replay(Peer *peer, const Match *match)
{
    ReplaySource source = source_for(peer, match);
    const Text *replay = source.text;
    if (peer->match_number != source.match_number) {
        peer->match_number = source.match_number;
        peer->replay_sent = 0;
        text_add_string(&peer->out, "! start\n");
    }
    size_t end = replay->length;
    /* Send whole lines, because notes can come between the chunks. */
    if (end > peer->replay_sent + REPLAY_CHUNK)
        end =
            (size_t)(strchr(replay->data + peer->replay_sent + REPLAY_CHUNK, '\n') - replay->data) +
            1;
    text_add(&peer->out, text_string(replay) + peer->replay_sent, end - peer->replay_sent);
    peer->replay_sent = end;
}

/* A player who watched their own match would see where the enemy is. */
static bool watches_own_match(const Peer *peer, const Match *match)
{
    return peer->stage == PEER_JOINED && peer->seat == NO_SEAT && match->config->one_seat_each &&
           match_has_player(match, peer->name);
}

static void drop_for_silence(Peer *peer, Match *match)
{
    if (peer->seat != NO_SEAT) /* the player has been away since they were last heard */
        match->starting_players[peer->seat].away_for += SILENCE_LIMIT;
    leave(peer, match, "nothing was heard for too long", false);
}

void peer_tick(Peer *peer, Match *match, Nanos now)
{
    if (peer->stage == PEER_AWAITING_SEAT) {
        seek_seat(peer, match, now);
        peer_receive(peer, match, "", 0, now);
    }
    drop_if_replaced(peer, match);
    if (watches_own_match(peer, match))
        peer_drop(peer, match, "you are playing in this match, so you cannot watch it");
    if ((peer->stage == PEER_NEW || peer->stage == PEER_GREETED) &&
        now - peer->came_at > GREETING_LIMIT)
        peer_drop(peer, match, "no greeting came in time");
    if (peer->stage == PEER_JOINED && now - peer->heard_at > SILENCE_LIMIT)
        drop_for_silence(peer, match);
    if (peer->stage != PEER_JOINED || peer->out.length > 0)
        return;
    if (peer->pong_is_due)
        text_add_string(&peer->out, "! pong\n");
    peer->pong_is_due = false;
    if (peer->roster_version != match->roster_version)
        match_write_roster(match, now, &peer->out);
    peer->roster_version = match->roster_version;
    send_replay(peer, match);
}
