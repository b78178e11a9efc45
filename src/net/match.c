/* Starts a match when its players are ready, runs its frames on time, and notes who has won. */
#include "net/match.h"

#include "base/numbers.h"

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
    delayed_replay_free(&match->delayed);
}

/* Passes the replay to the `written` hook, as far as this length. */
static void write_up_to(Match *match, size_t length)
{
    size_t from = match->written_length;
    if (length <= from)
        return;
    match->written_length = length;
    if (match->config->written)
        match->config->written(match->config->context, match->recorder.out.data + from,
                               length - from);
}

/* Passes on what the replay has gained since its length was `from`. Even in a rated match, the
 * settings are written at once, so that the file can be read, and so is the rest at the end. */
static void publish(Match *match, size_t from)
{
    const Text *replay = &match->recorder.out;
    recorder_flush(&match->recorder);
    if (match->config->is_rated)
        delayed_replay_add(&match->delayed, replay->data + from,
                           (ReplayPiece){match->now + SPECTATOR_DELAY, match->number,
                                         replay->length - from, match->run.ended});
    if (!match->config->is_rated || from == 0 || match->run.ended)
        write_up_to(match, replay->length);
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
        Skill skill = is_present(seat->state) || awaited ? SKILL_NONE : match->skills[i];
        if (skill != meta->players.bots[i]) {
            meta->players.bots[i] = skill;
            run_seat_bot(&match->run, i, skill);
            changed = true;
        }
        if (is_present(seat->state) && strcmp(meta->players.names[i], seat->name) != 0) {
            copy_string(meta->players.names[i], NAME_SIZE, seat->name);
            changed = true;
        }
    }
    if (changed)
        meta_write_seats(meta, true, &match->recorder.out);
}

static void note_starting_player(Match *match, int index)
{
    Seat *seat = &match->seats[index];
    StartingPlayer *player = &match->starting_players[index];
    copy_string(match->run.meta.players.names[index], NAME_SIZE, seat->name);
    copy_string(player->name, NAME_SIZE, seat->name);
    player->is_rated = match->config->is_rated && seat->state == SEAT_READY;
    seat->state = SEAT_WAITING;
    seat->held = 0;
    seat->queued_count = 0;
}

static void start(Match *match, Nanos now)
{
    Run *run = &match->run;
    run_free(run);
    text_cut(&match->recorder.out, 0);
    match->written_length = 0;
    memset(match->starting_players, 0, sizeof match->starting_players);
    run->settings = match->config->settings;
    settings_choose_unset(&run->settings);
    uint64_t *players = &run->settings.values[match->config->settings.game->seats_setting];
    for (int i = 0; i < match->seat_count; i++)
        if (is_present(match->seats[i].state)) {
            *players = (uint64_t)max_int((int)*players, i + 1);
            note_starting_player(match, i);
        }
    while (!settings_check(&run->settings, &(Problem){0}) && *players < MAX_SEATS)
        ++*players; /* teams must be even */
    run->meta.assists.aids_off = match->config->aids_off;
    today_in_utc(run->meta.date);
    run_begin(run);
    for (int i = 0; i < run->seats; i++)
        run->meta.players.bots[i] =
            is_present(match->seats[i].state) ? SKILL_NONE : match->skills[i];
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

/* Leaving does not avoid a loss, and a bot's win does not count for the player whom it replaced. */
static void note_results(Match *match)
{
    for (int i = 0; i < match->run.seats; i++) {
        StartingPlayer *player = &match->starting_players[i];
        Seat *seat = &match->seats[i];
        bool is_gone = seat->state == SEAT_EMPTY || match->run.meta.players.bots[i] != SKILL_NONE;
        if (*player->name && (is_gone || player->has_been_replaced))
            player->lost_by_absence = true;
        bool may_win = !is_gone && (player->has_been_replaced || !player->lost_by_absence);
        if (may_win && run_outcome(&match->run, i).won)
            seat->wins++;
    }
}

void match_stop(Match *match)
{
    if (!match->running)
        return;
    size_t length = match->recorder.out.length;
    run_end(&match->run);
    publish(match, length);
    note_results(match);
    match->running = false;
    match->due = NEVER;
    match->roster_version++;
    for (int i = 0; i < match->seat_count; i++)
        if (match->seats[i].state == SEAT_AWAY)
            match->seats[i].state = SEAT_EMPTY;
    if (match->config->ended)
        match->config->ended(match->config->context, &match->run, match->starting_players);
}

/* The match starts at once when all are ready. When half are, a countdown starts for the rest. */
static void tick_waiting_room(Match *match, Nanos now)
{
    int present = 0, ready = 0;
    for (int i = 0; i < match->seat_count; i++) {
        present += is_present(match->seats[i].state);
        ready += match->seats[i].state == SEAT_READY;
    }
    if (ready == 0 || 2 * ready < present)
        match->due = NEVER;
    else if (ready == present || now >= match->due)
        start(match, now);
    else
        match->due = earlier(match->due, now + WAIT_FOR_THE_REST);
}

static void count_absence(Match *match, int index)
{
    Seat *seat = &match->seats[index];
    StartingPlayer *player = &match->starting_players[index];
    Nanos frame_time = match->run.game->frame_time;
    seat->away_for = seat->state == SEAT_AWAY ? seat->away_for + frame_time : 0;
    if (!*player->name || player->lost_by_absence)
        return;
    if (!is_present(seat->state) || player->has_been_replaced)
        player->away_for += frame_time;
    if (player->away_for > LONGEST_ABSENCE) {
        player->lost_by_absence = true;
        match->roster_version++;
    }
}

static void run_one_frame(Match *match)
{
    Controls controls = 0;
    for (int i = 0; i < match->run.seats; i++) {
        Seat *seat = &match->seats[i];
        if (seat->queued_count > 0 &&
            seat->queued->frame <= run_outcome(&match->run, 0).frame + 1) {
            seat->held = seat->queued->held;
            memmove(seat->queued, seat->queued + 1,
                    (size_t)--seat->queued_count * sizeof(ControlChange));
        }
        count_absence(match, i);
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
    match->now = now;
    if (!match->running)
        tick_waiting_room(match, now);
    while (match->running && now >= match->due) {
        match->due = later(match->due, now - LONGEST_CATCH_UP) + match->run.game->frame_time;
        run_one_frame(match);
    }
    delayed_replay_advance(&match->delayed, now);
    if (match->delayed.match_number == match->number)
        write_up_to(match, match->delayed.text.length);
}

Nanos match_due(const Match *match)
{
    return earlier(match->due, delayed_replay_due(&match->delayed));
}
