/* Gives out a match's seats, and queues what their players send. */
#include "net/seats.h"

#include "base/numbers.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void change_state(Match *match, Seat *seat, SeatState state)
{
    match->roster_version++;
    seat->state = state;
    seat->held = 0;
    seat->queued_count = 0;
}

static bool name_is_taken(const Match *match, const char *name)
{
    for (int i = 0; i < match->seat_count; i++)
        if (match->seats[i].state != SEAT_EMPTY && strcmp(match->seats[i].name, name) == 0)
            return true;
    return false;
}

static int seats_in_use(const Match *match)
{
    return match->running ? match->run.seats : match->seat_count;
}

/* An empty seat still has the name and token of its last player. */
static bool belongs_to(const Seat *seat, const char *name, const char *token)
{
    return strcmp(seat->asked_name, name) == 0 && strcmp(seat->token, token) == 0;
}

/* A player can be back before their old connection is known to be dead, so a seat that seems in use
 * counts too: the one longest silent, if they have several. */
int match_find_seat(const Match *match, const char *name, const char *token)
{
    int found = NO_SEAT;
    for (int i = 0; i < seats_in_use(match); i++) {
        const Seat *seat = &match->seats[i];
        if (!belongs_to(seat, name, token))
            continue;
        if (seat->state == SEAT_AWAY)
            return i;
        if (*token && is_present(seat->state) &&
            (found == NO_SEAT || seat->heard_at < match->seats[found].heard_at))
            found = i;
    }
    return found;
}

void match_return_to_seat(Match *match, int seat)
{
    match->seats[seat].times_taken++;
    match->seats[seat].delay_ms = -1;
    change_state(match, &match->seats[seat], SEAT_WAITING);
}

/* Prefers the seat that the player had before, which holds their score in the series. */
static int find_free_seat(const Match *match, const char *name, const char *token)
{
    /* A rated match that has begun takes back only the players who began it. */
    bool is_closed = match->running && match->config->is_rated;
    int found = NO_SEAT;
    for (int i = 0; i < seats_in_use(match); i++) {
        const Seat *seat = &match->seats[i];
        if (seat->state != SEAT_EMPTY)
            continue;
        if (belongs_to(seat, name, token) && (!is_closed || *match->starting_players[i].name))
            return i;
        if (found == NO_SEAT && !is_closed)
            found = i;
    }
    return found;
}

int match_take_seat(Match *match, const char *name, const char *token)
{
    int found = find_free_seat(match, name, token);
    if (found == NO_SEAT)
        return NO_SEAT;
    Seat *seat = &match->seats[found];
    if (!belongs_to(seat, name, token)) {
        seat->wins = 0;
        match->starting_players[found].has_been_replaced = true;
    }
    copy_string(seat->asked_name, sizeof seat->asked_name, name);
    copy_string(seat->token, sizeof seat->token, token);
    copy_string(seat->name, sizeof seat->name, name);
    for (char digit = '2'; name_is_taken(match, seat->name); digit++)
        snprintf(seat->name, sizeof seat->name, "%.10s-%c", name, digit);
    match_return_to_seat(match, found);
    return found;
}

bool match_has_player(const Match *match, const char *name)
{
    for (int i = 0; match->running && i < match->run.seats; i++)
        if (strcmp(match->starting_players[i].name, name) == 0 ||
            strcmp(match->run.meta.players.names[i], name) == 0)
            return true;
    return false;
}

void match_leave_seat(Match *match, int seat, bool for_good)
{
    change_state(match, &match->seats[seat], match->running && !for_good ? SEAT_AWAY : SEAT_EMPTY);
}

void match_set_ready(Match *match, int seat, bool ready)
{
    if (!match->running)
        change_state(match, &match->seats[seat], ready ? SEAT_READY : SEAT_WAITING);
}

void match_queue_change(Match *match, int index, ControlChange change)
{
    Seat *seat = &match->seats[index];
    if (!match->running)
        return;
    /* A timed change replaces any that are queued for its frame or a later one. */
    bool is_timed = change.frame != 0;
    while (is_timed && seat->queued_count > 0 &&
           seat->queued[seat->queued_count - 1].frame >= change.frame)
        seat->queued_count--;
    /* If the queue is full, the change replaces the last one. */
    int limit = is_timed ? MOST_QUEUED_TIMED_CHANGES : MOST_QUEUED_CHANGES;
    seat->queued_count = min_int(seat->queued_count, limit - 1);
    seat->queued[seat->queued_count++] = change;
}

/* A changed delay is sent to the clients only in the waiting room. */
void match_note_delay(Match *match, int seat, uint64_t milliseconds)
{
    int delay = milliseconds < INT16_MAX ? (int)milliseconds : INT16_MAX;
    if (!match->running && delay != match->seats[seat].delay_ms)
        match->roster_version++;
    match->seats[seat].delay_ms = delay;
}

void match_write_roster(const Match *match, Nanos now, Text *out)
{
    for (int i = 0; i < match->seat_count; i++) {
        const Seat *seat = &match->seats[i];
        text_printf(out, "! place %d %s %s\n", i + 1, seat_states[seat->state],
                    seat->state == SEAT_EMPTY ? "-" : seat->name);
        if (is_present(seat->state) && seat->delay_ms >= 0)
            text_printf(out, "! delay %d %d\n", i + 1, seat->delay_ms);
        if (seat->state != SEAT_EMPTY && seat->wins > 0)
            text_printf(out, "! wins %d %d\n", i + 1, seat->wins);
        if (match->starting_players[i].lost_by_absence &&
            !match->starting_players[i].has_been_replaced)
            text_printf(out, "! absent %d\n", i + 1);
    }
    uint64_t matches_finished = match->running ? match->number - 1 : match->number;
    text_printf(out, "! played %" PRIu64 "\n", matches_finished);
    bool is_counting_down = !match->running && match->due != NEVER;
    text_printf(out, "! countdown %d\n",
                is_counting_down ? (int)((match->due - now) / SECOND) + 1 : 0);
}
