/* Gives out a match's seats, runs its waiting room, and runs its frames on time. */
#include "net/match.h"

#include "base/numbers.h"

#include <stdio.h>
#include <string.h>

#define WAIT_FOR_THE_REST (30 * SECOND)
#define BEFORE_FIRST_FRAME (3 * SECOND / 2)
#define LONGEST_CATCH_UP SECOND

bool match_init(Match *match, const MatchConfig *config, Problem *problem)
{
    *match = (Match){.config = config, .due = NEVER, .roster_version = 1};
    Settings settings = config->settings;
    int players = settings.game->seats_setting;
    if (!players)
        return problem_set(problem, "%s is a game for one, so it cannot be a match",
                           settings.game->name);
    if (!settings_check(&settings, problem))
        return false;
    /* Unless it is fixed, a match has as many seats as players come, if the map has room. */
    match->seat_count = (int)settings.values[players];
    while (!settings.given[players] && settings.values[players]++ < MAX_SEATS)
        if (settings_check(&settings, &(Problem){0}))
            match->seat_count = (int)settings.values[players];
    return bots_parse(config->bots, 0, match->seat_count, match->skills, problem);
}

void match_free(Match *match)
{
    run_free(&match->run);
    text_free(&match->recorder.out);
}

/* Passes to the `written` hook what the replay has gained since its length was `from`. */
static void publish(Match *match, size_t from)
{
    const Text *replay = &match->recorder.out;
    recorder_flush(&match->recorder);
    if (match->config->written)
        match->config->written(match->config->context, replay->data + from, replay->length - from);
}

static bool is_present(const Seat *seat)
{
    return seat->state == SEAT_WAITING || seat->state == SEAT_READY;
}

static void change_state(Match *match, Seat *seat, SeatState state)
{
    match->roster_version++;
    seat->state = state;
    seat->held = 0;
    seat->queued_count = 0;
}

/* Gives seats to bots and back to players. This runs once a frame, and not whenever a player comes
 * or goes, so that a flood of reconnections cannot swell the replay. */
static void hand_over_seats(Match *match)
{
    Meta *meta = &match->run.meta;
    bool changed = false;
    for (int i = 0; i < match->run.seats; i++) {
        const Seat *seat = &match->seats[i];
        bool awaited = seat->state == SEAT_AWAY && seat->away_for < BOT_TAKES_OVER_AFTER;
        Skill skill = is_present(seat) || awaited ? SKILL_NONE : match->skills[i];
        if (skill != meta->players.bots[i]) {
            meta->players.bots[i] = skill;
            run_seat_bot(&match->run, i, skill);
            changed = true;
        }
        if (is_present(seat) && strcmp(meta->players.names[i], seat->name) != 0) {
            copy_string(meta->players.names[i], NAME_SIZE, seat->name);
            changed = true;
        }
    }
    if (changed)
        meta_write_seats(meta, true, &match->recorder.out);
}

static bool name_is_taken(const Match *match, const char *name)
{
    for (int i = 0; i < match->seat_count; i++)
        if (match->seats[i].state != SEAT_EMPTY && strcmp(match->seats[i].name, name) == 0)
            return true;
    return false;
}

/* Finds the seat that has this name and token. A player can be back before their old connection is
 * known to be dead, so a seat that seems in use counts too: the one longest silent, if they have
 * several. */
static int own_seat(const Match *match, int count, const char *name, const char *token)
{
    int found = NO_SEAT;
    for (int i = 0; i < count; i++) {
        const Seat *seat = &match->seats[i];
        if (strcmp(seat->asked_name, name) != 0 || strcmp(seat->token, token) != 0)
            continue;
        if (seat->state == SEAT_AWAY)
            return i;
        if (*token && is_present(seat) &&
            (found == NO_SEAT || seat->heard_at < match->seats[found].heard_at))
            found = i;
    }
    return found;
}

int match_take_seat(Match *match, const char *name, const char *token)
{
    int count = match->running ? match->run.seats : match->seat_count;
    int found = own_seat(match, count, name, token);
    /* Before a match, two windows of one account are two players while there is room. */
    bool keeps_own = found != NO_SEAT && (match->running || match->config->one_seat_each);
    for (int i = count - 1; i >= 0 && !keeps_own; i--)
        found = match->seats[i].state == SEAT_EMPTY ? i : found;
    if (found == NO_SEAT)
        return NO_SEAT;
    Seat *seat = &match->seats[found];
    if (seat->state == SEAT_EMPTY) {
        copy_string(seat->asked_name, sizeof seat->asked_name, name);
        copy_string(seat->token, sizeof seat->token, token);
        copy_string(seat->name, sizeof seat->name, name);
        for (char digit = '2'; name_is_taken(match, seat->name); digit++)
            snprintf(seat->name, sizeof seat->name, "%.10s-%c", name, digit);
    }
    seat->times_taken++;
    seat->delay_ms = -1;
    change_state(match, seat, SEAT_WAITING);
    return found;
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

void match_hold(Match *match, int index, Hold hold)
{
    Seat *seat = &match->seats[index];
    if (!match->running)
        return;
    while (hold.frame && seat->queued_count > 0 &&
           seat->queued[seat->queued_count - 1].frame >= hold.frame)
        seat->queued_count--;
    seat->queued_count =
        min_int(seat->queued_count, (hold.frame ? TIMED_HOLDS_AHEAD : HOLDS_AHEAD) - 1);
    seat->queued[seat->queued_count++] = hold;
}

/* A changed delay is sent to the clients only in the waiting room. */
void match_note_delay(Match *match, int seat, uint64_t milliseconds)
{
    int delay = milliseconds < INT16_MAX ? (int)milliseconds : INT16_MAX;
    match->roster_version += !match->running && delay != match->seats[seat].delay_ms;
    match->seats[seat].delay_ms = delay;
}

static void start(Match *match, Nanos now)
{
    Run *run = &match->run;
    run_free(run);
    text_cut(&match->recorder.out, 0);
    run->settings = match->config->settings;
    settings_choose_unset(&run->settings);
    uint64_t *players = &run->settings.values[match->config->settings.game->seats_setting];
    for (int i = 0; i < match->seat_count; i++)
        if (is_present(&match->seats[i])) {
            *players = (uint64_t)max_int((int)*players, i + 1);
            copy_string(run->meta.players.names[i], NAME_SIZE, match->seats[i].name);
            change_state(match, &match->seats[i], SEAT_WAITING);
        }
    while (!settings_check(&run->settings, &(Problem){0}) && *players < MAX_SEATS)
        ++*players; /* teams must be even */
    run->meta.assists.aids_off = match->config->aids_off;
    today_in_utc(run->meta.date);
    run_begin(run);
    for (int i = 0; i < run->seats; i++)
        run->meta.players.bots[i] = is_present(&match->seats[i]) ? SKILL_NONE : match->skills[i];
    run_seat_bots(run);
    run_record(run, &match->recorder, true);
    recorder_check(&match->recorder, run->state); /* a client with another map finds out at once */
    match->running = true;
    match->number++;
    match->roster_version++;
    match->due = now + BEFORE_FIRST_FRAME;
    if (match->config->started)
        match->config->started(match->config->context, run);
    publish(match, 0);
}

void match_stop(Match *match)
{
    if (!match->running)
        return;
    size_t length = match->recorder.out.length;
    run_end(&match->run);
    publish(match, length);
    match->running = false;
    match->due = NEVER;
    match->roster_version++;
    for (int i = 0; i < match->seat_count; i++)
        if (match->seats[i].state == SEAT_AWAY)
            match->seats[i].state = SEAT_EMPTY;
    if (match->config->ended)
        match->config->ended(match->config->context, &match->run);
}

/* The match starts at once when all are ready. When half are, a countdown starts for the rest. */
static void tick_waiting_room(Match *match, Nanos now)
{
    int present = 0, ready = 0;
    for (int i = 0; i < match->seat_count; i++) {
        present += is_present(&match->seats[i]);
        ready += match->seats[i].state == SEAT_READY;
    }
    if (ready == 0 || 2 * ready < present)
        match->due = NEVER;
    else if (ready == present || now >= match->due)
        start(match, now);
    else
        match->due = earlier(match->due, now + WAIT_FOR_THE_REST);
}

static void run_one_frame(Match *match)
{
    Controls controls = 0;
    for (int i = 0; i < match->run.seats; i++) {
        Seat *seat = &match->seats[i];
        if (seat->queued_count > 0 &&
            seat->queued->frame <= run_outcome(&match->run, 0).frame + 1) {
            seat->held = seat->queued->held;
            memmove(seat->queued, seat->queued + 1, (size_t)--seat->queued_count * sizeof(Hold));
        }
        seat->away_for =
            seat->state == SEAT_AWAY ? seat->away_for + match->run.game->frame_time : 0;
        controls |= controls_for(i, seat->held);
    }
    size_t length = match->recorder.out.length;
    hand_over_seats(match);
    run_frame(&match->run, &controls);
    match->last_controls = controls;
    publish(match, length);
    Nanos played = (Nanos)run_outcome(&match->run, 0).frame * match->run.game->frame_time;
    if (run_is_over(&match->run) || played >= LONGEST_MATCH)
        match_stop(match);
}

void match_tick(Match *match, Nanos now)
{
    if (!match->running)
        tick_waiting_room(match, now);
    while (match->running && now >= match->due) {
        match->due = later(match->due, now - LONGEST_CATCH_UP) + match->run.game->frame_time;
        run_one_frame(match);
    }
}

void match_write_roster(const Match *match, Nanos now, Text *out)
{
    for (int i = 0; i < match->seat_count; i++) {
        const Seat *seat = &match->seats[i];
        text_printf(out, "! place %d %s %s\n", i + 1, seat_states[seat->state],
                    seat->state == SEAT_EMPTY ? "-" : seat->name);
        if (is_present(seat) && seat->delay_ms >= 0)
            text_printf(out, "! delay %d %d\n", i + 1, seat->delay_ms);
    }
    bool counting = !match->running && match->due != NEVER;
    text_printf(out, "! countdown %d\n", counting ? (int)((match->due - now) / SECOND) + 1 : 0);
}
