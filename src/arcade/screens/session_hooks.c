/* Implements each session hook for the arcade. */
#include "arcade/screens/session_hooks.h"

#include "arcade/db/boards.h"
#include "arcade/db/days.h"
#include "arcade/db/score_tables.h"
#include "arcade/policy/daily.h"
#include "arcade/policy/disk_quota.h"
#include "arcade/policy/game_results.h"
#include "arcade/policy/unfinished_tries.h"
#include "base/wording.h"

#include <inttypes.h>

/* A finished game is copied to the records, and perhaps to a table. */
enum { COPIES_TO_COME = 2, LAST_LINES = 256 * 1024 };

static bool recording_may_grow(void *context, uint64_t size, Problem *problem)
{
    const Lobby *lobby = context;
    QuotaUser user = {lobby->visitor->folder.text, lobby->visitor->address, COPIES_TO_COME * size};
    /* Play must not go on unsaved, or a visitor could undo it by resuming from the file's end. */
    if (size > LARGEST_RECORDING - LAST_LINES)
        return problem_set(problem, "this game's recording is as long as one may be here");
    disk_make_room(lobby->arcade, &user);
    return disk_has_room(lobby->arcade, &user, problem);
}

static void announce(void *context, const Run *run, const char *path)
{
    const Lobby *lobby = context;
    if (run) /* a try that is resumed too late must gain nothing more */
        unfinished_tries_count(lobby->arcade, true);
    slot_announce(lobby->slot, run ? run->game->name : NULL, run, path);
}

static bool may_be_ranked(void *context, const Run *run)
{
    const Lobby *lobby = context;
    if (daily_counts(lobby->arcade, run))
        return true;
    unfinished_tries_count(lobby->arcade, true);
    app_notice(lobby->app, "This game's day is over, so what you played since is practice.");
    return false;
}

static DailyPlayer daily_player_of(const Lobby *lobby)
{
    return (DailyPlayer){lobby->arcade, lobby->visitor, &lobby->app->preferences,
                         &lobby->app->sessions};
}

static bool store_result(void *context, Session *session)
{
    const Lobby *lobby = context;
    Problem warning;
    bool stored = game_result_store(lobby->arcade, lobby->visitor, session, &warning);
    if (!stored)
        player_store_warn_of_disk(&session->context->store, &warning);
    return stored;
}

static void load_table(void *context, ScoreTable *table)
{
    arcade_score_table_load(((const Lobby *)context)->arcade, table);
}

static void log_game(void *context, const Session *session)
{
    const Lobby *lobby = context;
    game_result_log(lobby->arcade, lobby->visitor, session, lobby->race_place);
}

Session *lobby_start_daily(void *context, const Game *game, Problem *problem)
{
    const Lobby *lobby = context;
    DailyPlayer player = daily_player_of(lobby);
    Session *session = daily_start(&player, game, problem);
    if (session && lobby->visitor->is_guest)
        app_notice(lobby->app, "This is practice: the day's own game is for those with an SSH key");
    return session;
}

int64_t lobby_find_today(void *context, char date[static DATE_SIZE])
{
    const Arcade *arcade = ((const Lobby *)context)->arcade;
    arcade_today(arcade, date);
    return next_midnight_in_zone(arcade->time_zone, clock_wall() / SECOND);
}

static Phrase describe_finished_try(const Lobby *lobby, const Day *day)
{
    Board board = board_of_day(lobby->arcade, day->game, day->date);
    Phrase text = phrase_of("Your ranked try is over.");
    for (size_t i = 0; i < board.count; i++)
        if (board.rows[i].account == lobby->visitor->account.number)
            text = phrase_of("You scored %" PRId64 ": %s of %zu.", board.rows[i].values[0],
                             ordinal(board.rows[i].rank).text, board.count);
    board_free(&board);
    return text;
}

Phrase lobby_describe_try(void *context, const Game *game)
{
    const Lobby *lobby = context;
    Day day = {.game = game};
    Try try;
    arcade_today(lobby->arcade, day.date);
    if (lobby->visitor->is_guest)
        return phrase_of("A guest's game is only practice.");
    if (!day_find_try(lobby->arcade, &day, lobby->visitor->account.number, &try))
        return phrase_of("You have one ranked try.%s",
                         game_breaks_ties(game) ? " " TIE_BREAK_RULE : "");
    return try.is_over ? describe_finished_try(lobby, &day)
                       : phrase_of("You have begun your ranked try.");
}

void session_hooks_install(Lobby *lobby)
{
    App *app = lobby->app;
    SessionHooks *hooks = &app->sessions.hooks;
    *hooks = (SessionHooks){.context = lobby,
                            .wall_clock = clock_wall,
                            .recording_may_grow = recording_may_grow,
                            .announce_game = announce,
                            .may_be_ranked = may_be_ranked,
                            .store_result = store_result,
                            .load_table = load_table,
                            .finished = log_game};
    /* Guests cannot be told apart, so they share one row of a table. */
    copy_string(hooks->name, NAME_SIZE,
                lobby->visitor->is_guest ? GUEST : lobby->visitor->account.name);
}
