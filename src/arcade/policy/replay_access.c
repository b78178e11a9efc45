/* Applies the rules for who may have a replay. */
#include "arcade/policy/replay_access.h"

#include "arcade/db/replays.h"
#include "arcade/policy/race_results.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OF_OTHERS = 50 };

static bool is_viewers_own(const SpoilerFilter *filter, const GameRecord *record)
{
    return record->account != NO_ACCOUNT && record->account == filter->viewer;
}

static ReplayAccess replay_access(const SpoilerFilter *filter, const GameRecord *record, Path *path)
{
    bool is_private = record->kind == KIND_PRACTICE || record->is_removed;
    if ((is_private && !is_viewers_own(filter, record)) ||
        !replay_find(filter->arcade, record, path))
        return REPLAY_NONE;
    if (record->kind == KIND_DAILY &&
        spoiler_filter_hides(filter, record->game, record->account, record->date, false))
        return REPLAY_HIDDEN;
    return is_in_unfinished_race(filter->arcade, record->id) ? REPLAY_IN_A_RACE : REPLAY_OPEN;
}

ReplayAccess replay_access_by_id(const SpoilerFilter *filter, const char *id, GameRecord *record,
                                 Path *path)
{
    return game_record_find(filter->arcade, id, record) ? replay_access(filter, record, path)
                                                        : REPLAY_NONE;
}

typedef struct {
    const SpoilerFilter *filter;
    GameRecords games;
} Collection;

static bool collect_others(void *context, const GameRecord *record)
{
    Collection *collection = context;
    Path path;
    if (!is_viewers_own(collection->filter, record) &&
        replay_access(collection->filter, record, &path) == REPLAY_OPEN)
        game_records_add(&collection->games, record);
    return collection->games.count < MOST_OF_OTHERS;
}

static bool collect_own(void *context, const GameRecord *record)
{
    Collection *collection = context;
    Path path;
    if (is_viewers_own(collection->filter, record) &&
        replay_access(collection->filter, record, &path) == REPLAY_OPEN)
        game_records_add(&collection->games, record);
    return true;
}

static int latest_first(const void *left, const void *right)
{
    const GameRecord *a = left, *b = right;
    int order = (a->ended < b->ended) - (a->ended > b->ended);
    return order ? order : strcmp(b->id, a->id);
}

GameRecords latest_open_games(const SpoilerFilter *filter)
{
    Collection collection = {.filter = filter};
    game_records_visit(filter->arcade, (GameFilter){0}, collect_others, &collection);
    if (filter->viewer != NO_ACCOUNT)
        game_records_visit(filter->arcade,
                           (GameFilter){.account = filter->viewer, .with_removed = true},
                           collect_own, &collection);
    if (collection.games.count > 0)
        qsort(collection.games.all, collection.games.count, sizeof(GameRecord), latest_first);
    return collection.games;
}
