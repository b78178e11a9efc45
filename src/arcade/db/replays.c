/* Finds, copies and deletes replays. */
#include "arcade/db/replays.h"

#include "arcade/db/schema.h"
#include "server/match_log.h"
#include "store/records/scores.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* More than the best is kept, as removing a score brings back the one before it. */
enum { KEPT_OF_A_PLAYER = 3, KEPT_OF_A_DAY = HIGH_SCORES };

static Path copies_folder(const Arcade *arcade)
{
    return path_of("%s/replays", arcade->folder.text);
}

static bool is_in(Path folder, const char *id, Path *path)
{
    *path = recording_path(folder.text, id);
    return access(path->text, F_OK) == 0;
}

bool replay_find(const Arcade *arcade, const GameRecord *record, Path *path)
{
    if (record->kind == KIND_MATCH)
        return is_in(match_log_folder(), record->id, path);
    /* Releases 1.0 and 2.0 kept their copies beside the tables. */
    if (is_in(copies_folder(arcade), record->id, path) || is_in(scores_folder(), record->id, path))
        return true;
    Account account;
    if (!account_by_number(arcade, record->account, &account))
        return false;
    Path home = account_folder(arcade, account.id);
    return is_in(path_of("%s/records", home.text), record->id, path) ||
           is_in(path_of("%s/games", home.text), record->id, path);
}

void replay_folders_visit(const Arcade *arcade, void (*visit)(void *context, const char *folder),
                          void *context)
{
    visit(context, match_log_folder().text);
    visit(context, copies_folder(arcade).text);
    visit(context, scores_folder().text);
    Accounts accounts = accounts_read(arcade);
    for (size_t i = 0; i < accounts.count; i++) {
        Path home = account_folder(arcade, accounts.all[i].id);
        visit(context, path_of("%s/records", home.text).text);
        visit(context, path_of("%s/games", home.text).text);
    }
    free(accounts.all);
}

/* Lists the games that compete with this one for a copy, the best first. */
static Query *rivals_of(const Arcade *arcade, const GameRecord *record)
{
    if (record->kind == KIND_DAILY)
        return query_open(arcade->database,
                          "SELECT id FROM games WHERE kind = 'daily' AND removed = 0 AND date = ?1"
                          " AND game = ?2 ORDER BY score DESC, tie_break DESC, ended, rowid",
                          VALUES(TEXT(record->date), TEXT(record->game->name)));
    return query_open(
        arcade->database,
        "SELECT id FROM games WHERE" USING_PARTIAL_INDEX "kind = 'ranked' AND NOT removed"
        " AND game = ?1 AND variant = ?2 AND account = ?3 ORDER BY score DESC, ended, rowid",
        VALUES(TEXT(record->game->name), NUMBER(record->of_variant), NUMBER(record->account)));
}

bool replay_offer(const Arcade *arcade, const GameRecord *record, const Text *replay,
                  Problem *problem)
{
    if ((record->kind != KIND_DAILY && record->kind != KIND_RANKED) || record->score == 0)
        return true;
    int most = record->kind == KIND_DAILY ? KEPT_OF_A_DAY : KEPT_OF_A_PLAYER;
    char displaced[RECORDING_ID_SIZE] = "";
    bool deserves_copy = false;
    Query *rivals = rivals_of(arcade, record);
    for (int row = 0; row <= most && query_next(rivals); row++)
        if (row < most)
            deserves_copy |= strcmp(query_text(rivals, 0), record->id) == 0;
        else
            copy_string(displaced, sizeof displaced, query_text(rivals, 0));
    query_close(rivals);

    Path folder = copies_folder(arcade), path;
    if (!deserves_copy || is_in(folder, record->id, &path))
        return true;
    if (!make_folders(folder.text) || !replace_file(path.text, replay))
        return problem_set(problem, "cannot save a replay in %s: %s", folder.text, strerror(errno));
    if (is_plain_name(displaced))
        unlink(recording_path(folder.text, displaced).text);
    return true;
}

void replay_delete_copies(const Arcade *arcade, const char *id)
{
    unlink(recording_path(copies_folder(arcade).text, id).text);
    unlink(recording_path(scores_folder().text, id).text);
}
