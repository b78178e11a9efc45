/* Builds the index from the score tables, the accounts' records and the match log. */
#include "arcade/db/game_index.h"

#include "arcade/policy/spoiler_filter.h"
#include "base/memory.h"
#include "server/match_log.h"
#include "store/records.h"
#include "store/saved_games.h"
#include "store/scores.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *const game_entry_kind_names[] = {[ENTRY_RANKED] = "ranked",
                                             [ENTRY_DAILY] = "daily",
                                             [ENTRY_PRACTICE] = "practice",
                                             [ENTRY_MATCH] = "match"};

GameEntryKind game_entry_kind_of(const Run *run)
{
    if (*run->meta.kind.daily && !run->meta.kind.practice)
        return ENTRY_DAILY;
    return run_is_ranked(run) ? ENTRY_RANKED : ENTRY_PRACTICE;
}

static Path location_folder(const GameIndex *game_index, Location location, const Account *account)
{
    if (location == LOCATION_SCORES || location == LOCATION_MATCHES)
        return location == LOCATION_SCORES ? scores_folder() : match_log_folder();
    return path_of("%s/%s", account_folder(game_index->arcade, account->id).text,
                   location == LOCATION_RECORDS ? "records" : "games");
}

Path game_entry_path(const GameIndex *game_index, const GameEntry *entry)
{
    return recording_path(location_folder(game_index, entry->location, entry->account).text,
                          entry->id);
}

bool game_entry_is_by(const GameEntry *entry, const char *account)
{
    return entry->account && strcmp(entry->account->id, account) == 0;
}

/* Adds an entry. If `date` is empty it is taken from the id, which begins as 20261225. */
static void add(GameIndex *game_index, GameEntry entry, const char *id, const char *date,
                const char *player)
{
    char begun[DATE_SIZE] = "";
    if (strlen(id) > sizeof "20000101")
        snprintf(begun, sizeof begun, "%.4s-%.2s-%.2s", id, id + 4, id + 6);
    copy_string(entry.id, sizeof entry.id, id);
    copy_string(entry.player, sizeof entry.player, player);
    take_date(entry.date, *date ? date : begun);
    game_index->all = grow_array(game_index->all, game_index->count, sizeof entry);
    game_index->all[game_index->count++] = entry;
}

static void add_tables(GameIndex *game_index, const Game *game)
{
    size_t count;
    ScoreTable *tables = score_tables_of(scores_folder().text, game, &count);
    for (ScoreTable *table = tables; table < tables + count; table++) {
        score_table_load(scores_folder().text, table, &(Problem){0});
        for (const Score *score = table->scores; score < table->scores + table->count; score++)
            if (*score->replay)
                add(game_index,
                    (GameEntry){.game = game,
                                .kind = *table->daily ? ENTRY_DAILY : ENTRY_RANKED,
                                .account = accounts_by_name(&game_index->accounts, score->name),
                                .score = score->points,
                                .location = LOCATION_SCORES},
                    score->replay, table->daily, score->name);
    }
    free(tables);
}

static void add_history(GameIndex *game_index, const Game *game, const Account *account,
                        bool is_own)
{
    Records records = {0};
    records_load(location_folder(game_index, LOCATION_RECORDS, account).text, game, &records,
                 &(Problem){0});
    for (size_t i = 0; i < records.history_count; i++) {
        const PlayedGame *played = &records.history[i];
        bool is_ranked = played->kind == PLAYED_GAME && played->speed == FULL_SPEED &&
                         game->ranking == RANKED_BY_SCORE;
        GameEntryKind kind = played->kind == PLAYED_DAILY ? ENTRY_DAILY
                             : is_ranked                  ? ENTRY_RANKED
                                                          : ENTRY_PRACTICE;
        if (played->kind != PLAYED_SINGLE_STAGE && (is_own || kind != ENTRY_PRACTICE))
            add(game_index,
                (GameEntry){.game = game,
                            .kind = kind,
                            .account = account,
                            .score = played->score,
                            .location = LOCATION_RECORDS},
                played->source.replay, played->source.date, account->name);
    }
    records_free(&records);
}

static void list_players(const Meta *meta, Text *out)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (*meta->players.names[seat])
            text_printf(out, out->length ? ",%s" : "%s", meta->players.names[seat]);
}

/* Adds a recorded game. A match is only skimmed, because its score is not needed and its map is
 * slow to generate. */
static void add_recording(GameIndex *game_index, Location location, const Account *account,
                          const char *id)
{
    int fd = open(recording_path(location_folder(game_index, location, account).text, id).text,
                  O_RDONLY);
    if (fd < 0)
        return;
    Script *script = script_create(id, NULL);
    const Run *run = &script->run;
    Text players = {0};
    script->skimming = !account;
    if (recording_run(fd, script) && !run->meta.kind.single_stage) {
        list_players(&run->meta, &players);
        add(game_index,
            (GameEntry){.game = run->game,
                        .kind = account ? game_entry_kind_of(run) : ENTRY_MATCH,
                        .account = account,
                        .score = account ? run_outcome(run, 0).score : 0,
                        .location = location},
            id, *run->meta.kind.daily ? run->meta.kind.daily : run->meta.date,
            account ? account->name : text_string(&players));
    }
    text_free(&players);
    script_destroy(script);
    close(fd);
}

static bool is_listed(const GameIndex *game_index, const char *id)
{
    for (size_t i = 0; i < game_index->count; i++)
        if (strcmp(game_index->all[i].id, id) == 0)
            return true;
    return false;
}

static void add_recordings(GameIndex *game_index, Location location, const Account *account)
{
    SavedGames saved_games = saved_games_read(location_folder(game_index, location, account).text);
    for (const SavedGame *game = saved_games.games; game < saved_games.games + saved_games.count;
         game++)
        if (game->state == GAME_FINISHED && !is_listed(game_index, game->id))
            add_recording(game_index, location, account, game->id);
    saved_games_free(&saved_games);
}

static int latest_first(const void *left, const void *right)
{
    const GameEntry *a = left, *b = right;
    int order = strcmp(b->id, a->id);
    return order ? order : (int)a->location - (int)b->location;
}

static void arrange(GameIndex *game_index, const char *viewer)
{
    SpoilerFilter filter;
    size_t kept = 0;
    spoiler_filter_open(&filter, game_index->arcade, viewer);
    qsort(game_index->all, game_index->count, sizeof(GameEntry), latest_first);
    for (size_t i = 0; i < game_index->count; i++) {
        GameEntry entry = game_index->all[i];
        entry.is_hidden = entry.kind == ENTRY_DAILY &&
                          spoiler_filter_hides(&filter, entry.game, "", entry.date, false);
        if (kept == 0 || strcmp(game_index->all[kept - 1].id, entry.id) != 0)
            game_index->all[kept++] = entry;
    }
    game_index->count = kept;
    spoiler_filter_close(&filter);
}

void game_index_open(GameIndex *game_index, const Arcade *arcade, const char *viewer)
{
    *game_index = (GameIndex){arcade, accounts_read(arcade), allocate(sizeof(GameEntry)), 0};
    const Accounts *accounts = &game_index->accounts;
    const Account *own = accounts_by_id(accounts, viewer);
    for (int i = 0; games[i]; i++) {
        add_tables(game_index, games[i]);
        for (const Account *account = accounts->all; account < accounts->all + accounts->count;
             account++)
            if (*account->name && !account->banned)
                add_history(game_index, games[i], account, account == own);
    }
    if (own)
        add_recordings(game_index, LOCATION_GAMES, own);
    add_recordings(game_index, LOCATION_MATCHES, NULL);
    arrange(game_index, viewer);
}

void game_index_close(GameIndex *game_index)
{
    free(game_index->accounts.all);
    free(game_index->all);
}

static int against_id(const void *id, const void *entry)
{
    return strcmp(((const GameEntry *)entry)->id, id);
}

const GameEntry *game_index_find(const GameIndex *game_index, const char *id)
{
    return bsearch(id, game_index->all, game_index->count, sizeof(GameEntry), against_id);
}
