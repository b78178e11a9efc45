/* Runs the saved game of each unfinished try, and records it. The record gets an id and a replay of
 * its own, so that the player can still go on with the saved game as practice. */
#include "arcade/policy/unfinished_tries.h"

#include "arcade/db/days.h"
#include "arcade/db/logs.h"
#include "arcade/db/replays.h"
#include "arcade/db/tie_break.h"
#include "arcade/policy/disk_quota.h"
#include "base/json.h"

#include <fcntl.h>
#include <unistd.h>

typedef struct {
    const Arcade *arcade;
    bool writes_files;
    Day day;
    Account player;
    Try try;
    Script *script; /* the saved game, as far as it has been played */
    Text replay;
    GameRecord record; /* its id is empty unless the try counts */
} OverdueTry;

bool unfinished_tries_are_due(const Arcade *arcade)
{
    return day_find_overdue_try(arcade, &(Day){0}, &(AccountNumber){0});
}

/* The file may be growing, so the replay has only the lines that were run. */
static bool run_saved_game(OverdueTry *overdue, int fd)
{
    Script *script = overdue->script;
    if (!recording_run(fd, script) || lseek(fd, 0, SEEK_SET) != 0 ||
        !read_whole(fd, LARGEST_RECORDING, &overdue->replay))
        return false;
    if (script->lines.whole_bytes < overdue->replay.length)
        text_cut(&overdue->replay, script->lines.whole_bytes);
    if (!script->run.ended)
        text_add_string(&overdue->replay, "\nend\n");
    return true;
}

/* Returns false if the try was left before its first frame, or cannot be read. */
static bool read_try(OverdueTry *overdue)
{
    Path folder = path_of("%s/games", account_folder(overdue->arcade, overdue->player.id).text);
    Path path = recording_path(folder.text, overdue->try.game_id);
    if (recording_is_missing(path.text))
        return false;
    int fd = open(path.text, O_RDONLY | O_NONBLOCK);
    if (fd >= 0 && close_keeping_errno(fd, run_saved_game(overdue, fd)))
        return run_outcome(&overdue->script->run, 0).frame > 0;
    if (overdue->writes_files)
        arcade_log(overdue->arcade, "damaged: %s cannot be run, so that try does not count",
                   path.text);
    return false;
}

static GameRecord record_of(const OverdueTry *overdue)
{
    const Run *run = &overdue->script->run;
    /* A game that has ended, but could not be stored, will be stored again under its own id. */
    Phrase id = phrase_of("%s%s", overdue->try.game_id, run->ended ? "" : "-cut");
    GameRecord record = game_record_of(overdue->arcade, run, id.text);
    record.account = overdue->player.number;
    record.tie_break = tie_break_pack(run);
    if (!run->ended)
        record.seconds = run->meta.timing.last_pause / (SECOND / MILLISECOND);
    return record;
}

static bool close_try(OverdueTry *overdue, AccountNumber account, Problem *problem)
{
    const Arcade *arcade = overdue->arcade;
    Try *try = &overdue->try;
    if (day_find_try(arcade, &overdue->day, account, try) && is_plain_name(try->game_id) &&
        account_by_number(arcade, account, &overdue->player) && read_try(overdue)) {
        overdue->record = record_of(overdue);
        copy_string(try->game_id, sizeof try->game_id, overdue->record.id);
        day_set_try(arcade, &overdue->day, account, try);
        game_record_store(arcade, &overdue->record);
        if (overdue->writes_files &&
            !replay_offer(arcade, &overdue->record, &overdue->replay, problem))
            return false;
    }
    day_close_try(arcade, &overdue->day, account);
    return true;
}

static void log_counted_try(const OverdueTry *overdue)
{
    const GameRecord *record = &overdue->record;
    const Run *run = &overdue->script->run;
    log_try(overdue->arcade, "counted", &overdue->player, record);
    if (run->ended) /* it got its line as it ended */
        return;
    Text line = {0};
    game_line_begin(&line, run, game_record_kind_name(record), record->id);
    json_string_field(&line, "player", overdue->player.name);
    json_number_field(&line, "score", (int64_t)record->score);
    json_string_field(&line, "daily", record->date);
    game_line_end(overdue->arcade, &line);
}

/* Each try has a transaction of its own, in which no other process can count it too. */
static bool close_next_try(const Arcade *arcade, bool writes_files)
{
    OverdueTry overdue = {arcade, writes_files, .script = script_create("a saved game", NULL)};
    AccountNumber account;
    Problem problem;
    database_begin(arcade->database);
    days_close_finished_tries(arcade);
    bool is_closed = !day_find_overdue_try(arcade, &overdue.day, &account) ||
                     close_try(&overdue, account, &problem);
    if (is_closed)
        is_closed = database_commit(arcade->database, &problem);
    else
        database_cancel(arcade->database, &problem);
    if (writes_files && !is_closed)
        arcade_log(arcade, "an unfinished try must wait to be counted: %s", problem.text);
    else if (writes_files && *overdue.record.id)
        log_counted_try(&overdue);
    script_destroy(overdue.script);
    text_free(&overdue.replay);
    return is_closed;
}

void unfinished_tries_count(const Arcade *arcade, bool writes_files)
{
    while (unfinished_tries_are_due(arcade))
        if (!close_next_try(arcade, writes_files))
            return;
}
